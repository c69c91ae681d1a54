//! Where the parts of the game screen go.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::tui::widgets::centred;

const PANEL_WIDTH: u16 = 28;
const SHORTEST_PANEL: u16 = 12;
/// The columns between the map and the panel.
const GUTTER: u16 = 2;
/// Room above and below the map for the banner, where the window has it.
const HEADROOM: u16 = 8;
const USUAL_WINDOW: Size = Size::new(80, 24);

pub struct Parts {
    /// The map, and whatever is drawn around or over it.
    pub field: Rect,
    pub panel: Option<Rect>,
    pub status: Rect,
}

/// In a large window the parts stay together in the middle, not scattered to its edges.
pub fn arrange(window: Rect, map: Size) -> Parts {
    let has_panel =
        window.width >= map.width + GUTTER + PANEL_WIDTH && window.height >= SHORTEST_PANEL;
    let wanted = Size::new(map.width + 3 * GUTTER + PANEL_WIDTH, map.height + 2 * HEADROOM + 1);
    let stage = centred(
        window,
        Size::new(wanted.width.max(USUAL_WINDOW.width), wanted.height.max(USUAL_WINDOW.height)),
    );

    let status_rows = Constraint::Length((stage.height > 1).into());
    let [body, status] = Layout::vertical([Constraint::Fill(1), status_rows]).areas(stage);
    if !has_panel {
        return Parts { field: body, panel: None, status };
    }
    let [field, panel] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(PANEL_WIDTH)]).areas(body);
    let panel = centred(panel, Size::new(PANEL_WIDTH, map.height.max(USUAL_WINDOW.height - 1)));
    Parts { field, panel: Some(panel), status }
}
