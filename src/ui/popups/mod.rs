//! Screens that open over another: a page to read, a question, a form, and where to save.

mod destination;
mod dialog;
mod form;
mod question;

pub use destination::ask_where_to_save;
pub use dialog::Dialog;
pub use form::Prompt;
pub use question::Question;

use super::context::Context;
use super::screen::{Handled, Request, Screen};

/// What a screen of type `S` does with a pop-up's answer. Any closure of this shape will do.
pub trait OnAnswer<S, T>: FnOnce(&mut S, T, &mut Context) -> Handled + Clone + 'static {}

impl<S, T, F: FnOnce(&mut S, T, &mut Context) -> Handled + Clone + 'static> OnAnswer<S, T> for F {}

/// Makes the request that takes an answer to the screen below.
type Reply<T> = Box<dyn Fn(T) -> Request>;

fn reply<S: Screen, T: 'static>(then: impl OnAnswer<S, T>) -> Reply<T> {
    Box::new(move |answer| {
        let then = then.clone();
        Request::answer(move |screen, context| then(screen, answer, context))
    })
}
