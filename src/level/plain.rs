//! The plain format: a map, with titles above it, moves below it and labelled lines on either side.

use std::num::NonZero;

use super::document::{DEFAULT_HATCH, Document, Map, caption};
use super::layout::{Layout, Line, Part};
use super::line::{Header, Label, is_capitalised, lines, undecorated};
use super::notation::{Reader, is_legend, is_meant_as_moves, is_moves, is_part_of_moves, spell};
use super::pack::{Pack, Reading};
use super::paste::Post;
use super::{code, shape};
use crate::sim::{Board, Move};
use crate::text::{Fault, offset_in};

pub fn parse<M: Map>(post: &Post) -> Result<Reading<M>, Fault> {
    let Some(layout) = Layout::of(post) else {
        let remedy = "draw it as rows of tiles inside a border of `#`, such as `#O~H#`";
        return Err(Fault::new("this text has no map", remedy));
    };
    let pack = match &layout.parts[..] {
        [only] => Pack::of_one(Ok(level(&layout, only)?)),
        parts => Pack::gather(&post.text, parts.iter().map(|part| level(&layout, part)))?,
    };
    let heading = || lines(&post.text[layout.heading.clone()]);
    let labelled = |wanted| heading().filter_map(Label::split).find(|(label, _)| *label == wanted);
    let title = labelled(Label::Pack).or(labelled(Label::Title)).map(|(_, title)| title);
    let mut unlabelled = heading().filter(|line| Label::of(line).is_none()).map(undecorated);
    Ok(Pack {
        title: title.map_or_else(|| unlabelled.find_map(caption), caption),
        author: labelled(Label::Author).and_then(|(_, author)| caption(author)),
        ..pack
    })
}

fn level<M: Map>(layout: &Layout<'_>, part: &Part) -> Result<Document<M>, Fault> {
    let source = layout.post.text.as_str();
    let headers =
        || lines(&source[part.above.clone()]).filter_map(|line| Header::parse(source, line));
    headers().try_for_each(|header| header.check_limit())?;
    let rows = lines(&source[part.map.clone()]);
    let map = match headers().next() {
        Some(_) => {
            M::read(source, rows, |size| headers().try_for_each(|one| one.check_against(size)))?
        }
        None => shape::read(source, rows)?,
    };
    let mut reader = LevelReader::new(source, map);
    reader.read_below(layout.lines(part.below.clone()), layout.post.end_of_fence(&part.map))?;
    let follows_a_map = part.map.start > layout.parts[0].map.start;
    reader.read_above(layout.lines(part.above.clone()), follows_a_map)?;
    reader.finish()
}

/// A level whose map is read, and whose other lines are being read.
struct LevelReader<'a, M> {
    source: &'a str,
    level: Document<M>,
    moves: Reader,
    solution: Reader,
    /// The words that have no label: the name, unless one is given, and then the note.
    titles: Vec<&'a str>,
}

impl<'a, M: Map> LevelReader<'a, M> {
    fn new(source: &'a str, map: M) -> Self {
        let (moves, solution) = Default::default();
        Self { source, level: Document::bare(map), moves, solution, titles: Vec::new() }
    }

    fn list(&mut self, label: Label) -> &mut Reader {
        if label == Label::Solution { &mut self.solution } else { &mut self.moves }
    }

    /// After `end_of_fence`, a line that is not understood is a remark.
    fn read_below(
        &mut self,
        lines: impl Iterator<Item = Line<'a>>,
        end_of_fence: Option<usize>,
    ) -> Result<(), Fault> {
        let source = self.source;
        let (mut open_list, mut has_hatch) = (None, false);
        for Line { text, is_apart } in lines {
            let offset = offset_in(source, text);
            let is_strict = end_of_fence.is_none_or(|end| offset < end);
            let is_awaited = open_list.is_some_and(|list| self.list(list).is_empty());
            let list = open_list.take().filter(|_| is_awaited || !is_apart);
            match Label::split(text) {
                Some((label, moves))
                    if label.is_list()
                        && (is_strict || moves.is_empty() || is_meant_as_moves(moves)) =>
                {
                    if !self.list(label).is_empty() {
                        let what = format!("`{label}:` comes after another such list");
                        return Err(Fault::new(what, "keep one of the two").at(offset));
                    }
                    self.list(label).read(source, moves)?;
                    open_list = Some(label);
                }
                Some((Label::Hatch, _)) if std::mem::replace(&mut has_hatch, true) => {
                    return Err(
                        Fault::new("`Hatch:` comes twice", "keep one of the two").at(offset)
                    );
                }
                Some((Label::Hatch, turn)) => {
                    let remedy = "give the turn on which eggs hatch, as in `Hatch: 40`";
                    let fault = |_| Fault::new("this is not a turn", remedy).at(offset);
                    self.level.hatch = turn.parse().map(NonZero::get).map_err(fault)?;
                }
                Some((label, words)) if self.set(label, words) => {}
                _ if is_strict
                    || is_part_of_moves(text)
                    || is_awaited && is_meant_as_moves(text) =>
                {
                    self.list(list.unwrap_or(Label::Moves)).read(source, text)?;
                    open_list = list;
                }
                _ => self.level.remarks.add(text),
            }
        }
        Ok(())
    }

    /// Any line can be a title, so a label counts here only if what follows it fits.
    fn read_above(
        &mut self,
        lines: impl Iterator<Item = Line<'a>>,
        follows_a_map: bool,
    ) -> Result<(), Fault> {
        let source = self.source;
        let mut lines = lines.peekable();
        let mut is_under_header = false;
        let mut stray_moves = None;
        while let Some(Line { text, .. }) = lines.next() {
            match Label::split(text) {
                None if Header::parse(source, text).is_some() => is_under_header = true,
                Some((label @ (Label::Title | Label::Author), words)) if self.set(label, words) => {
                }
                Some((label, moves)) if label.is_list() => {
                    let mut list = vec![moves];
                    let goes_on = |list: &[&str], next: &Line<'_>| match list {
                        [""] => is_meant_as_moves(next.text),
                        [.., last] => {
                            is_meant_as_moves(last)
                                && !next.is_apart
                                && is_meant_as_moves(next.text)
                                && !is_capitalised(next.text)
                        }
                        [] => false,
                    };
                    while let Some(next) = lines.next_if(|next| goes_on(&list, next)) {
                        list.push(next.text);
                    }
                    if !self.take_list(label, &list) {
                        self.level.remarks.add(text);
                        self.titles.extend([text].iter().chain(&list[1..]));
                    }
                }
                label => {
                    // These stay titles, but their writer may have meant more by them.
                    if matches!(label, Some((Label::Hatch, _)))
                        || code::has_code(text)
                        || follows_a_map && resembles_moves(text)
                    {
                        self.level.remarks.add(text);
                    }
                    if is_under_header && !text.contains(char::is_lowercase) && is_bare_list(text) {
                        stray_moves.get_or_insert(offset_in(source, text));
                    }
                    self.titles.push(text);
                }
            }
        }
        // Moves between the header and the map would otherwise be taken silently for a title.
        stray_moves.filter(|_| self.moves.is_empty()).map_or(Ok(()), |offset| {
            let remedy = "put them below it, or a title above the header";
            Err(Fault::new("these moves are above the map", remedy).at(offset))
        })
    }

    /// Returns whether `lines` are a sound list, of a kind that the level did not have yet.
    fn take_list(&mut self, label: Label, lines: &[&str]) -> bool {
        let mut reader = Reader::default();
        let is_taken = self.list(label).is_empty()
            && !lines.iter().any(|line| is_legend(line))
            && lines.iter().all(|line| reader.read(self.source, line).is_ok())
            && reader.is_whole();
        if is_taken {
            *self.list(label) = reader;
        }
        is_taken
    }

    /// Returns whether the label is for words that the level did not have yet.
    fn set(&mut self, label: Label, words: &str) -> bool {
        let field = match label {
            Label::Title => &mut self.level.name,
            Label::Author => &mut self.level.author,
            Label::Note => &mut self.level.note,
            Label::Nudge => &mut self.level.nudge,
            Label::Pack | Label::Moves | Label::Solution | Label::Hatch => return false,
        };
        let is_new = field.is_none();
        if is_new {
            *field = caption(words);
        }
        is_new
    }

    fn finish(self) -> Result<Document<M>, Fault> {
        let Self { level, moves, solution, titles, .. } = self;
        let mut titles = titles.into_iter().map(undecorated).filter(|title| !title.is_empty());
        let name = level.name.or_else(|| titles.next().and_then(caption));
        let note: String = titles.chain(level.note.as_deref()).flat_map(|t| [t, "\n"]).collect();
        Ok(Document {
            name,
            note: M::prose(&note),
            moves: moves.finish()?,
            solution: Some(solution.finish()?).filter(|solution| !solution.is_empty()),
            ..level
        })
    }
}

/// Whether a line in capitals is at least half moves, so may be a mistyped list.
fn resembles_moves(line: &str) -> bool {
    let moves = line.bytes().filter_map(Move::from_letter).count();
    !line.contains(char::is_lowercase) && 2 * moves >= line.chars().count()
}

/// Whether a line is moves in letters and counts alone. With arrows or brackets it may be a title.
fn is_bare_list(line: &str) -> bool {
    is_moves(line) && line.is_ascii() && !line.contains(['(', '`'])
}

/// Always with a header, and with no labels, so it holds only the name, the note and the moves.
pub fn write(level: &Document<Board>) -> String {
    let grid = level.map.grid();
    let header = format!("{} {}", grid.width(), grid.height());
    let moves = (!level.moves.is_empty()).then(|| spell(level.moves.iter().copied()));
    let above = [level.name.clone(), level.note.clone(), Some(header)].into_iter().flatten();
    above.chain(grid.rows()).chain(moves).map(|line| line + "\n").collect()
}

/// All of a level, with labels. Floor is a dot, which a web page does not collapse.
pub fn write_labelled(level: &Document<Board>) -> String {
    let list = |moves: &[Move]| (!moves.is_empty()).then(|| spell(moves.iter().copied()));
    let above = [(Label::Title, level.name.clone()), (Label::Author, level.author.clone())];
    let below = [
        (Label::Hatch, (level.hatch != DEFAULT_HATCH).then(|| level.hatch.to_string())),
        (Label::Note, level.note.clone()),
        (Label::Nudge, level.nudge.clone()),
        (Label::Moves, list(&level.moves)),
        (Label::Solution, level.solution.as_deref().and_then(list)),
    ];
    let rows = level.map.rows().map(|row| row.replace(' ', ".") + "\n");
    labelled(above).chain(rows).chain(labelled(below)).collect()
}

impl Pack<Document<Board>> {
    pub fn to_plain(&self) -> String {
        let has_heading = self.title.is_some() || self.author.is_some();
        let title = has_heading.then(|| self.title.clone().unwrap_or_default());
        let heading: String =
            labelled([(Label::Pack, title), (Label::Author, self.author.clone())]).collect();
        let levels = self.levels.iter().map(write_labelled);
        has_heading.then_some(heading).into_iter().chain(levels).collect::<Vec<_>>().join("\n")
    }
}

fn labelled<const N: usize>(fields: [(Label, Option<String>); N]) -> impl Iterator<Item = String> {
    fields.into_iter().filter_map(|(label, value)| Some(format!("{label}: {}\n", value?)))
}
