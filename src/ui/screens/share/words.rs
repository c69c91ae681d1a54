//! What Share calls its choices, and what it says of each.

use super::Choice;
use crate::model::share::{Offer, Snippet, Subject};

/// A choice's label, and its purpose.
pub fn describe(choice: Choice, subject: &Subject) -> (&'static str, &'static str) {
    let offer = match choice {
        Choice::Offer(offer) => offer,
        Choice::More => return ("More…", "Plain text, a file, or your name on a challenge."),
        Choice::Sign => return ("Sign your name…", "It goes on challenges and on new levels."),
    };
    match (offer, subject) {
        (Offer::Copy(Snippet::Result), Subject::Arcade(_)) => {
            ("Result", "How you did, with the command for the same game.")
        }
        (Offer::Copy(Snippet::Result), _) => ("Result", "How you did. It gives no move away."),
        (Offer::Copy(Snippet::Answer), Subject::Pack { .. }) => {
            ("Results", "Your wins against theirs. Each opens as a race.")
        }
        (Offer::Copy(Snippet::Answer), _) => {
            ("Answer", "Your win against theirs. It opens as a race.")
        }
        (Offer::Copy(Snippet::Challenge), Subject::Game { win: None, .. }) => {
            ("Challenge", "The room alone. Win it first, and a friend gets your moves to beat.")
        }
        (Offer::Copy(Snippet::Challenge), Subject::Pack { .. }) => {
            ("Challenge", "The whole pack in one line. Your wins stay hidden until each race.")
        }
        (Offer::Copy(Snippet::Challenge), _) => (
            "Challenge",
            "Your moves stay hidden until your friend wins or gives up. Then they race your ghost.",
        ),
        (Offer::Copy(Snippet::Replay), _) => ("Replay", "One line that plays your game back."),
        (Offer::Copy(Snippet::Message), Subject::Pack { .. }) => {
            ("The pack as text", "Maps that a chat can show, with no nudge or solution.")
        }
        (Offer::Copy(Snippet::Message), _) => {
            ("The level as text", "The map and your moves, as a chat can show them.")
        }
        (Offer::Copy(Snippet::Moves), _) => {
            ("The moves alone", "For someone who has the level open already.")
        }
        (Offer::Copy(Snippet::CodeWithoutMoves), _) => {
            ("The map alone", "The shortest line, with no words and no moves.")
        }
        (Offer::Gif, _) => ("GIF", "A film of the game, for anyone to watch."),
        (Offer::File, Subject::Arcade(_)) => ("Replay", "A recording, which Beast plays back."),
        (Offer::File, _) => {
            ("Save a file…", "With any nudge and solution. TOML, or plain text in a .txt.")
        }
        (Offer::Keep, _) => ("Keep in Your levels", "To play again from the title screen."),
    }
}
