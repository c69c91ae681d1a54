//! What has been typed for new brackets, stored until they start. Each window has its own form.

use serde::{Deserialize, Serialize};

use super::{Place, Store, StoredFile};
use crate::base::text::{self, BadValue, Error, Fault};
use crate::rules::bracket::{NameSource, Order, Roster};

const FORMAT: u32 = 3;

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct BracketForm {
    pub title: String,
    pub order: Order,
    /// A name a line.
    pub names: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FormsFile {
    /// The latest is last.
    forms: Vec<Fields>,
}

/// In format 2, this is the whole file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    title: String,
    order: String,
    names: String,
}

impl BracketForm {
    pub fn is_blank(&self) -> bool {
        self.title.trim().is_empty() && self.names.trim().is_empty()
    }

    fn from_fields(Fields { title, order, names }: Fields) -> Result<Self, Fault> {
        let unknown = || BadValue.fault("unknown order", "use listed, ranked or shuffled");
        Ok(Self { title, order: Order::named(&order).ok_or_else(unknown)?, names })
    }

    /// In format 2 the names could be under a heading.
    fn from_format_2(mut fields: Fields) -> Result<Self, Fault> {
        let roster = Roster::parse(&fields.names, &NameSource::Usual);
        if let Some(roster) = roster.ok().filter(|roster| roster.heading.is_some()) {
            fields.names = roster.lines().flat_map(|line| [line, "\n"]).collect();
        }
        Self::from_fields(fields)
    }
}

pub(super) fn parse(source: &str) -> Result<Vec<BracketForm>, Error> {
    if text::stated_number(source, "format") <= Some(2) {
        return text::from_toml(source, 2, BracketForm::from_format_2).map(|form| vec![form]);
    }
    text::from_toml(source, FORMAT, |file: FormsFile| {
        file.forms.into_iter().map(BracketForm::from_fields).collect()
    })
}

pub(super) fn to_toml(forms: Vec<BracketForm>) -> String {
    let fields =
        |BracketForm { title, order, names }| Fields { title, order: order.word().into(), names };
    text::to_toml(FORMAT, &FormsFile { forms: forms.into_iter().map(fields).collect() })
}

impl Store {
    /// The form that was changed last.
    pub fn bracket_form(&self) -> Result<Option<BracketForm>, Error> {
        Ok(self.bracket_forms_file()?.read_or_set_aside()?.and_then(|mut forms| forms.pop()))
    }

    /// Stores `new` in place of `old`, and leaves the others. A blank form is not stored.
    pub fn replace_bracket_form(&self, old: &BracketForm, new: &BracketForm) -> Result<(), Error> {
        let (file, forms) = self.bracket_forms_file()?.lock_and_read()?;
        let mut forms = forms.unwrap_or_default();
        forms.retain(|form| form != old && form != new);
        forms.extend((!new.is_blank()).then(|| new.clone()));
        if forms.is_empty() { file.remove() } else { file.write(&to_toml(forms)) }
    }

    /// The latest form here stays the latest. Returns whether `theirs` added any.
    pub(super) fn merge_bracket_forms(&self, theirs: Vec<BracketForm>) -> Result<bool, Error> {
        let merged = |ours: Vec<_>, mut theirs: Vec<_>| {
            theirs.retain(|form| !ours.contains(form));
            [theirs, ours].concat()
        };
        self.bracket_forms_file()?.merge(theirs, merged, to_toml)
    }

    fn bracket_forms_file(&self) -> Result<StoredFile<'_, Vec<BracketForm>>, Error> {
        Ok(self.file(self.path(Place::BracketForms)?, parse))
    }
}
