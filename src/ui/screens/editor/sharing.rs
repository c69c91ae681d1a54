//! Opens Share on the open level or on the whole pack.

use super::Editor;
use crate::base::text::BadMap;
use crate::model::share::Subject;
use crate::rules::level::Pack;
use crate::ui::prelude::*;
use crate::ui::screens::Share;

pub fn open(editor: &mut Editor, context: &Context) -> Handled {
    if editor.edited.pack().is_one_level() {
        return share(editor, false, context);
    }
    let answers = [("This level", false), ("The whole pack", true)];
    Question::new("Share", editor.edited.pack().summary(), answers)
        .ask(|editor: &mut Editor, is_whole, context| share(editor, is_whole, context))
}

fn share(editor: &mut Editor, is_whole: bool, context: &Context) -> Handled {
    let pack = match is_whole {
        true => editor.edited.pack().clone().try_map(|sketch| {
            let name = sketch.name.as_deref().unwrap_or("a level");
            let what = format!("{name} cannot be played yet");
            sketch.finished().level().ok_or_else(|| BadMap.error(what, "mend it, or remove it"))
        })?,
        false => match editor.contents() {
            Some(level) => Pack::of_one(level),
            None => return Ok(Request::Stay),
        },
    };
    Ok(Request::open(Share::new(Subject::of_work(pack), context)))
}
