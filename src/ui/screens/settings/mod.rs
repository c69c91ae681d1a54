//! The settings: a list of choices, then every action with its keys.

mod options;
mod rebinding;

use strum::EnumMessage;

use crate::ui::prelude::*;
use crate::ui::settings::{SettingChange, Settings};
use options::Preference;
use rebinding::{KeyListener, Rebinding, rebind};

const LARGEST: Size = Size::new(80, 40);
const LIST_WIDTH: u16 = 52;
const ABOUT: &str = "Each change takes effect at once, and is stored in the file that is named at \
    the top. Choose an action and press a key to add it, or one of its own keys to remove that. \
    Two actions on the same screen cannot share a key.";

#[derive(Debug, Clone, Copy, PartialEq)]
enum Setting {
    Choice(Preference),
    Keys(BindingId),
}

pub struct SettingsScreen {
    form: Form<Setting>,
    refusal: Option<String>,
    path: String,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        let path = context.store.settings_path().map(text::shown).unwrap_or_default();
        let choices = Preference::VARIANTS.iter().copied().map(Setting::Choice);
        let form = Form::of(choices.chain(context.keys().ids().map(Setting::Keys)));
        Self { form, refusal: None, path }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Handled {
        let keys = context.keys();
        let is_reset = keys.action(key) == Some(InList::Reset);
        let action = match (self.form.focus(), keys.action(key)) {
            (Setting::Choice(_), Some(InMenu::Choose)) => InValues::Adjust(1),
            (Setting::Choice(_), Some(InMenu::Parent)) => InValues::Adjust(-1),
            (setting, _) if is_reset => return self.change(Some(setting.reset(context)), context),
            (Setting::Keys(id), Some(InMenu::Choose)) => return Ok(Request::open(KeyListener(id))),
            (_, Some(action)) => InValues::Move(action.distance()),
            (_, None) => return Ok(Request::Pass),
        };
        let Some((Setting::Choice(choice), step)) = self.form.step(action) else {
            return Ok(Request::Stay);
        };
        self.change(Some(choice.change(&context.settings, step, context)), context)
    }

    fn change(&mut self, change: Option<SettingChange>, context: &mut Context) -> Handled {
        change.map_or(Ok(()), |change| context.change_settings(&change)).map(|()| Request::Stay)
    }

    fn rebind(&mut self, id: BindingId, key: Key, context: &mut Context) -> Handled {
        match rebind(context.keys(), id, key) {
            Rebinding::Ready(change) => self.change(Some(change), context),
            Rebinding::Refused(words) => {
                self.refusal = Some(words);
                Ok(Request::Stay)
            }
            Rebinding::Contested(words, change) => {
                let answers = [("Leave it where it is", None), ("Move the key here", Some(change))];
                Question::new("That key is taken", words, answers).ask(Self::change)
            }
        }
    }
}

impl Setting {
    fn reset(self, context: &Context) -> SettingChange {
        match self {
            Self::Choice(choice) => choice.change(&Settings::default(), 0, context),
            Self::Keys(id) => SettingChange::ResetKeys(id),
        }
    }

    fn row(self, ui: Ui<'_>) -> Row {
        match self {
            Self::Choice(choice) => {
                let value = text::printable(&choice.value(ui.settings));
                Row::new(Role::Text, choice.to_string(), (Role::Strong, value))
            }
            Self::Keys(id) => {
                let (group, binding) = (ui.keys.group(id), ui.keys.binding(id));
                let keys = match binding.keys[..] {
                    [] => (Role::Bad, "no key".to_owned()),
                    _ => (Role::Key, binding.shown_keys()),
                };
                let heading = (group.bindings[0] == *binding).then_some(group.title);
                Row::new(Role::Text, binding.purpose, keys).under(heading)
            }
        }
    }
}

impl Screen for SettingsScreen {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) => {
                self.refusal = None;
                self.on_key(key, context)
            }
            Message::Select(index) => {
                self.refusal = None;
                self.form.select(index);
                Ok(Request::Stay)
            }
            Message::Help => {
                let reset = context.keys().hint(InList::Reset);
                Dialog::guide(ABOUT, context.keys().described::<InMenu>().chain([reset]))
            }
            _ => Ok(Request::Pass),
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let (purpose, about) = match self.form.focus() {
            Setting::Choice(it) => ("change", it.get_message().unwrap_or_default().to_owned()),
            Setting::Keys(id) => {
                let (title, total) = (keys.group(id).title, keys.ids().count());
                let number = 1 + keys.ids().take_while(|&other| other != id).count();
                ("add or remove a key", format!("{title}: action {number} of {total}"))
            }
        };
        let hints = [
            (keys.label(InMenu::Choose), purpose),
            keys.move_hint(),
            (keys.label(InList::Reset), "reset"),
            keys.hint(Anywhere::Back),
            keys.hint(Anywhere::Help),
        ];
        let aside = &elide_start(&self.path, 36);
        let body =
            Page { largest: LARGEST, heading: "Settings", aside, hints: &hints }.draw(frame, ui);
        let foot_rows = Constraint::Length(if body.height >= 10 { 2 } else { 0 });
        let [list, foot] = Layout::vertical([Constraint::Fill(1), foot_rows]).areas(body);
        let list = centred(list, Size::new(LIST_WIDTH, list.height));
        self.form.draw_as_list(frame, ui, list, |setting| setting.row(ui));
        let mut about = ui.paragraph(Role::Faint, &about, foot.width, 2);
        about.splice(..0, (about.len() < 2).then(Line::default));
        frame.render_widget(Text::from(about).centered(), foot);
        if let Some(words) = &self.refusal {
            frame.render_widget(Notice(ui, words), body);
        }
    }
}
