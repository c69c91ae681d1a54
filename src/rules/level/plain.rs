//! The plain format: a map, with titles above it, moves below it and labelled lines on either side.

use std::num::NonZero;
use std::ops::Range;

use super::code;
use super::document::{DEFAULT_HATCH, Document, Map, Pack, Reading, tidy_line};
use super::layout::{Layout, LevelSpan, Line};
use super::line::{Header, Label, is_title, is_word, lines, undecorated};
use super::map::read_room;
use super::notation::{Reader, is_english, is_moves, mentions_moves, resembles_moves, spell};
use super::par::ParLine;
use super::paste::CleanText;
use crate::base::text::{Ambiguous, BadMove, BadSyntax, BadValue, Fault, offset_in};
use crate::rules::sim::{Board, Move};

pub fn parse<M: Map>(clean: &CleanText) -> Result<Reading<M>, Fault> {
    let layout = Layout::of(clean)?;
    let pack = match &layout.parts[..] {
        [only] => Pack::of_one(Ok(level(&layout, only)?)),
        parts => Pack::gather(&clean.text, parts.iter().map(|part| level(&layout, part)))?,
    };
    let heading = || lines(&clean.text[layout.heading.clone()]);
    let is_of_a_level = |line: &&str| Label::of(line).is_some_and(Label::changes_play);
    if let Some(line) = heading().find(is_of_a_level) {
        let fault = BadSyntax.fault("this line is in the pack's heading", "put it below its map");
        return Err(fault.on(&clean.text, line));
    }
    let labelled = |wanted| heading().filter_map(Label::split).find(|(label, _)| *label == wanted);
    let title = labelled(Label::Pack).or(labelled(Label::Title)).map(|(_, title)| title);
    let mut unlabelled = heading().filter(|line| is_title(line)).map(undecorated);
    Ok(Pack {
        title: title.map_or_else(|| unlabelled.find_map(tidy_line), tidy_line),
        author: labelled(Label::Author).and_then(|(_, author)| tidy_line(author)),
        ..pack
    })
}

fn level<M: Map>(layout: &Layout<'_>, part: &LevelSpan) -> Result<Document<M>, Fault> {
    let source = layout.clean.text.as_str();
    let has_digits = source[part.above.clone()].bytes().any(|byte| byte.is_ascii_digit());
    let above = layout.lines(part.above.clone()).take_while(|_| has_digits);
    let headers = above.filter_map(|line| Header::parse(source, line.text));
    let headers: Vec<_> = headers.map(Header::within_limit).collect::<Result<_, _>>()?;
    let rows = lines(&source[part.map.clone()]);
    let map =
        if headers.is_empty() { read_room(source, rows) } else { M::read(source, rows, &headers) }?;
    let fence = layout.clean.end_of_fence(&part.map).unwrap_or(usize::MAX);
    let mut reader = LevelReader::new(source, map, part.map.start..fence);
    for range in [&part.above, &part.below] {
        reader.open_list = None;
        layout.lines(range.clone()).try_for_each(|line| reader.read(line))?;
    }
    reader.finish()
}

/// Where a line is, which decides what it means if it has no label.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LinePlace {
    /// It is a title or a header.
    AboveMap,
    /// It is moves.
    BelowMap,
    /// It is moves or a remark.
    AfterFence,
}

/// A level whose map is read, and whose other lines are being read.
struct LevelReader<'a, M> {
    source: &'a str,
    /// From the start of the map to the end of its code fence, if it has one.
    fenced: Range<usize>,
    level: Document<M>,
    moves: Reader,
    solution: Reader,
    /// The list that the line before this one began or added to.
    open_list: Option<Label>,
    labels: Vec<Label>,
    /// The lines of the note. The first one flagged as a title is the name, without a `Title:`.
    words: Vec<(&'a str, bool)>,
    /// Each line that states a par, with its place in `words`.
    pars: Vec<(usize, ParLine)>,
    /// A title that is or mentions a move list, unless a header has since shown it to be a title.
    moves_above: Option<&'a str>,
}

impl<'a, M: Map> LevelReader<'a, M> {
    fn new(source: &'a str, map: M, fenced: Range<usize>) -> Self {
        let (moves, solution, open_list, labels, words, pars, moves_above) = Default::default();
        let level = Document::bare(map);
        Self { source, fenced, level, moves, solution, open_list, labels, words, pars, moves_above }
    }

    fn list(&mut self, label: Label) -> &mut Reader {
        if label == Label::Solution { &mut self.solution } else { &mut self.moves }
    }

    fn read(&mut self, Line { text, is_apart }: Line<'a>) -> Result<(), Fault> {
        let place = match offset_in(self.source, text) {
            offset if offset < self.fenced.start => LinePlace::AboveMap,
            offset if offset < self.fenced.end => LinePlace::BelowMap,
            _ => LinePlace::AfterFence,
        };
        let open_list = self.open_list.take();
        if let Some(par) = ParLine::parse(text)
            && (par.is_labelled || place != LinePlace::AboveMap || self.has_words_above())
        {
            self.pars.push((self.words.len(), par));
            self.words.push((text, false));
            return Ok(());
        }
        if let Some((label, value)) = Label::split(text) {
            return self.read_labelled(text, label, value, place);
        }
        if place == LinePlace::AboveMap && Header::parse(self.source, text).is_some() {
            self.moves_above = None;
            return Ok(());
        }
        let resembles_list = || !is_word(text) && resembles_moves(text);
        if place == LinePlace::BelowMap
            && text.starts_with(char::is_alphabetic)
            && !is_moves(text)
            && !resembles_list()
        {
            let remedy =
                "the moves are U, D, L, R and W; start any other line with `Comment:` or `;`";
            return Err(BadMove.fault("this line is not moves", remedy).on(self.source, text));
        }
        let is_list = || place == LinePlace::BelowMap || resembles_list();
        match open_list {
            Some(list) if self.list(list).is_empty() || !is_apart && is_list() => {
                self.add_moves(text, list)
            }
            _ if place != LinePlace::AboveMap && is_list() => {
                self.claim(Label::Moves, text)?;
                self.add_moves(text, Label::Moves)
            }
            _ => self.add_words(text, place),
        }
    }

    /// Until then, a line such as `Par 3` is the title.
    fn has_words_above(&self) -> bool {
        self.level.name.is_some() || !self.words.is_empty()
    }

    fn read_labelled(
        &mut self,
        line: &'a str,
        label: Label,
        value: &'a str,
        place: LinePlace,
    ) -> Result<(), Fault> {
        if !matches!(label, Label::Unknown | Label::Pack | Label::Detail | Label::Note) {
            self.claim(label, line)?;
        }
        match label {
            Label::Unknown => self.add_words(line, place)?,
            Label::Pack | Label::Detail | Label::Par => self.words.push((line, false)),
            Label::Note => self.words.push((value, false)),
            Label::Title => self.level.name = tidy_line(value),
            Label::Author => self.level.author = tidy_line(value),
            Label::Nudge => self.level.nudge = tidy_line(value),
            Label::Moves | Label::Solution => self.add_moves(value, label)?,
            Label::Hatch => {
                let remedy = "give the turn on which eggs hatch, as in `Hatch: 40`";
                let fault = BadValue.fault("this is not a turn", remedy).on(self.source, line);
                self.level.hatch =
                    value.trim_matches('`').parse().map(NonZero::get).or(Err(fault))?;
            }
        }
        Ok(())
    }

    /// Refuses the second of something that a level has only one of.
    fn claim(&mut self, label: Label, line: &str) -> Result<(), Fault> {
        if self.labels.contains(&label) {
            let what = match label {
                Label::Moves => "this is a second list of moves".to_owned(),
                _ => format!("`{label}:` comes twice"),
            };
            let remedy = "keep one of the two, or join them with no line between";
            return Err(Ambiguous.fault(what, remedy).on(self.source, line));
        }
        self.labels.push(label);
        Ok(())
    }

    fn add_moves(&mut self, moves: &str, list: Label) -> Result<(), Fault> {
        self.open_list = Some(list);
        let source = self.source;
        self.list(list).read(source, moves)
    }

    /// Words change nothing in the game, so they are refused if their writer may have meant more.
    fn add_words(&mut self, line: &'a str, place: LinePlace) -> Result<(), Fault> {
        let is_above = place == LinePlace::AboveMap;
        let refusal = match line.split_once(':') {
            _ if !is_above && mentions_moves(line) => Some(may_hold_moves()),
            Some((name, value)) => refusal_of_unknown_label(line, name, value, is_above),
            None => None,
        };
        if let Some(fault) = refusal {
            return Err(fault.on(self.source, line));
        }
        if is_above && (is_moves(line) && !is_word(line) || mentions_moves(line)) {
            self.moves_above = Some(line);
        }
        self.words.push((if is_above { undecorated(line) } else { line }, is_above));
        Ok(())
    }

    fn finish(mut self) -> Result<Document<M>, Fault> {
        if let Some(line) =
            self.moves_above.filter(|_| self.moves.is_empty() && self.solution.is_empty())
        {
            let what = "this line above the map may be words or moves";
            let remedy =
                "start it with `Title:` or `Note:`, or put the moves after `Moves:` or `Solution:`";
            return Err(Ambiguous.fault(what, remedy).on(self.source, line));
        }
        let moves = self.moves.finish()?;
        let solution = Some(self.solution.finish()?).filter(|solution| !solution.is_empty());
        let stated_par = self.pars.first().map(|(_, par)| par.moves).filter(|_| solution.is_none());
        let mut level = Document { moves, solution, stated_par, ..self.level };
        for (place, par) in self.pars {
            if level.par() == Some(par.moves) && !par.has_aside {
                self.words[place].0 = "";
            }
        }
        self.words.retain(|(words, _)| !words.is_empty());
        if level.name.is_none()
            && let Some(first) = self.words.iter().position(|&(_, is_title)| is_title)
        {
            level.name = tidy_line(self.words.remove(first).0);
        }
        let note: String = self.words.iter().flat_map(|&(words, _)| [words, "\n"]).collect();
        Ok(Document { note: M::prose(&note), ..level })
    }
}

/// Why words with a colon between `name` and `value` cannot pass as a remark, if they cannot.
fn refusal_of_unknown_label(line: &str, name: &str, value: &str, is_above: bool) -> Option<Fault> {
    let may_be_moves = match is_above {
        true => is_moves(value) && !is_english(value.trim()),
        false => resembles_moves(value) && !is_word(value.trim()),
    };
    let is_like_hatch = || {
        let name = name.to_lowercase();
        let is_as_long = name.chars().count().abs_diff("hatch".len()) < 2;
        name.contains("hatch") || is_as_long && strsim::damerau_levenshtein(&name, "hatch") < 2
    };
    if may_be_moves {
        Some(may_hold_moves())
    } else if value.trim().parse::<u32>().is_ok() && is_like_hatch() {
        Some(Ambiguous.fault("this label is not known", "write it as in `Hatch: 40`"))
    } else if code::has_whole_code(line) {
        Some(Ambiguous.fault("this text has a code and a map", "keep one of the two"))
    } else {
        None
    }
}

fn may_hold_moves() -> Fault {
    let remedy = "put moves on a line of their own after `Moves:` or `Solution:`, or start this \
        line with `Title:` or `Comment:`";
    Ambiguous.fault("these words may hold moves", remedy)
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
fn write_labelled(level: &Document<Board>) -> String {
    let list = |moves: &[Move]| (!moves.is_empty()).then(|| spell(moves.iter().copied()));
    let above = [(Label::Title, level.name.clone()), (Label::Author, level.author.clone())];
    let below = [
        (Label::Hatch, (level.hatch != DEFAULT_HATCH).then(|| level.hatch.to_string())),
        (Label::Par, level.stated_par.map(|par| par.to_string())),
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
    fields.into_iter().filter_map(|(label, value)| {
        Some(value?.split('\n').map(|line| format!("{label}: {line}\n")).collect())
    })
}
