//! Backup: save everything that is stored as one file, or merge such a file in.

use std::path::{Path, PathBuf};

use crate::model::files::file_name;
use crate::model::store::Backup;
use crate::ui::popups::ask_where_to_save;
use crate::ui::prelude::*;

const ABOUT: &str = "A backup is one file with all your progress, levels and settings. Restore it \
    on another computer or in a browser. It adds to what is there, and replaces nothing.";

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Choice {
    Save,
    Restore,
}

pub struct BackupScreen {
    form: Form<Choice>,
    /// A backup that was dropped on the window, and waits for the player's word.
    dropped: Option<PathBuf>,
    /// What came of the latest choice, a paragraph each.
    outcome: Vec<(Role, String)>,
}

impl BackupScreen {
    pub fn new(dropped: Option<PathBuf>) -> Self {
        let mut form = Form::of(Choice::VARIANTS.to_vec());
        form.focus_on(if dropped.is_some() { Choice::Restore } else { Choice::Save });
        Self { form, dropped, outcome: Vec::new() }
    }

    fn choose(&mut self, context: &mut Context) -> Handled {
        self.outcome.clear();
        if matches!(self.form.focus(), Choice::Restore)
            && let Some(path) = self.dropped.take()
        {
            return self.restore(&path, context);
        }
        match self.form.focus() {
            Choice::Save => {
                let name = format!("beast-{}.{}", context.today(), Backup::EXTENSION);
                if context.host.is_browser() {
                    return self.save(name.into(), context);
                }
                ask_where_to_save(name.clone(), Field::proposing(&name), Self::save)
            }
            Choice::Restore if context.host.is_browser() => {
                context.host.pick_file();
                Ok(Request::Stay)
            }
            Choice::Restore => {
                let question = "Give the path of a backup, or drop it on the window.";
                Prompt::line(
                    "Restore",
                    question,
                    Field::default(),
                    |it: &mut Self, typed, context| {
                        it.restore(&context.store.files.typed_path(&typed), context)
                    },
                )
            }
        }
    }

    fn save(&mut self, path: PathBuf, context: &mut Context) -> Handled {
        let backup = context.store.backup()?;
        context.store.files.save_as(&path, backup.text.as_bytes())?;
        self.outcome = vec![(Role::Good, backup.summary(&path))];
        self.outcome.extend(backup.left_out.into_iter().map(|words| (Role::Bad, words)));
        Ok(Request::Stay)
    }

    fn restore(&mut self, path: &Path, context: &mut Context) -> Handled {
        let restored = context.store.restore(Backup::load(path, &context.store.files)?);
        let failures = restored.failure().into_iter().chain(context.reload_settings().err());
        let failures = failures.map(|error| (Role::Bad, text::capitalised(&error.one_line())));
        let summary = restored.summary().into_iter().map(|words| (Role::Good, words));
        self.outcome = failures.chain(summary).collect();
        Ok(Request::Stay)
    }

    fn row(&self, choice: Choice) -> Row {
        let label = match (choice, &self.dropped) {
            (Choice::Save, _) => "Save a backup…".to_owned(),
            (Choice::Restore, None) => "Restore a backup…".to_owned(),
            (Choice::Restore, Some(path)) => format!("Restore {}", file_name(path)),
        };
        Row::new(Role::Text, label, (Role::Text, String::new()))
    }
}

impl Screen for BackupScreen {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let keys = context.keys();
        match message {
            Message::Key(key) if keys.confirms(key) => return self.choose(context),
            Message::Key(key) => {
                let Some(action) = keys.action::<InMenu>(key) else { return Ok(Request::Pass) };
                self.form.step(InValues::Move(action.distance()));
            }
            Message::Select(index) => self.form.select(index),
            Message::Help => return Dialog::guide(ABOUT, keys.described::<InMenu>()),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let hints = &[
            (keys.confirm_label(), "choose"),
            keys.move_hint(),
            keys.hint(Anywhere::Back),
            keys.hint(Anywhere::Help),
        ];
        let body =
            Page { largest: USUAL_SIZE, heading: "Backup", aside: "", hints }.draw(frame, ui);
        let rows = Constraint::Length(Choice::VARIANTS.len() as u16);
        let [list, below] = Layout::vertical([rows, Constraint::Fill(1)]).spacing(1).areas(body);
        self.form.draw_as_list(frame, ui, list, |choice| self.row(choice));

        let below = below.inner(Margin::new(1, 0));
        let about = [(Role::Text, ABOUT.to_owned())];
        let paragraphs = if self.outcome.is_empty() { &about[..] } else { &self.outcome };
        let paragraphs = paragraphs.iter().take(below.height.into());
        let lines: Lines =
            paragraphs.flat_map(|(role, words)| ui.wrapped(*role, words, below.width)).collect();
        ui.say_lines(&lines);
        frame.render_widget(Text::from(lines), below);
    }
}
