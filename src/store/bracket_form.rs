//! What has been typed for a new bracket, kept until the bracket starts.

use serde::{Deserialize, Serialize};

use super::home::Store;
use super::stored_file::StoredFile;
use crate::bracket::Order;
use crate::text::{self, Error, Fault};

const FORMAT: u32 = 2;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct BracketForm {
    pub title: String,
    pub order: Order,
    pub names: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: String,
    order: String,
    names: String,
}

impl BracketForm {
    pub(super) fn parse(source: &str) -> Result<Self, Error> {
        text::from_toml(source, FORMAT, |File { title, order, names }| {
            let unknown = || Fault::new("unknown order", "use listed, ranked or shuffled");
            Ok(Self { title, order: Order::named(&order).ok_or_else(unknown)?, names })
        })
    }

    pub(super) fn to_toml(&self) -> String {
        let (title, names) = (self.title.clone(), self.names.clone());
        text::to_toml(FORMAT, &File { title, order: self.order.word().to_owned(), names })
    }
}

impl Store {
    pub fn bracket_form(&self) -> Result<Option<BracketForm>, Error> {
        self.bracket_form_file()?.fetch()
    }

    /// A form with no names is not kept.
    pub fn keep_bracket_form(&self, form: &BracketForm) -> Result<(), Error> {
        let file = self.bracket_form_file()?;
        if form.names.trim().is_empty() { file.remove() } else { file.write(form.to_toml()) }
    }

    fn bracket_form_file(&self) -> Result<StoredFile<'_, BracketForm>, Error> {
        Ok(self.file(self.data("new-bracket.toml")?, BracketForm::parse))
    }
}
