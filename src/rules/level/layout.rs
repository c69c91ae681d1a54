//! Finding the maps in a plain text, and which of its other lines go with each.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use super::document::{MAX_LEVELS, too_many_levels};
use super::line::{
    Header, Label, MAX_SIDE, has_dashes, has_player, is_all_tiles, is_all_wall, is_comment,
    is_title, is_word, lines, map_rows, tile, too_large, trimmed,
};
use super::map::is_rectangle;
use super::notation::{is_english, is_moves, resembles_moves};
use super::paste::CleanText;
use crate::base::text::{Ambiguous, Fault, WrongContents, lines_with, offset_in, split_lines};
use crate::rules::sim::Tile;

/// With more rows, a text has too many maps or one that is too tall, and the rest is not read.
const MAX_ROWS: usize = MAX_LEVELS * MAX_SIDE;

/// The bytes of the text that one level takes.
pub struct LevelSpan {
    pub above: Range<usize>,
    pub map: Range<usize>,
    pub below: Range<usize>,
}

pub struct Layout<'a> {
    pub clean: &'a CleanText,
    /// The lines that are about the whole pack.
    pub heading: Range<usize>,
    pub parts: Vec<LevelSpan>,
    /// The line feeds from one row to the next: 2 in a text that was pasted double-spaced.
    spacing: usize,
}

/// A line that is neither blank nor a comment, trimmed.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Whether it starts a paragraph.
    pub is_apart: bool,
}

/// How a pack is written, as shown by the lines above its first map and below its last, which can
/// belong to no other level.
struct PackStyle {
    labels_above: HashSet<Label>,
    labels_below: HashSet<Label>,
    has_titles: bool,
}

impl PackStyle {
    fn of(above: &str, below: &str) -> Self {
        let labels = |text| lines(text).filter_map(Label::of).collect();
        let is_bare_title = |line| is_title(line) && line.contains(char::is_alphabetic);
        let has_titles = lines(above).any(|line| is_bare_title(line) && !is_moves(line));
        Self { labels_above: labels(above), labels_below: labels(below), has_titles }
    }

    fn is_below(&self, label: Label) -> bool {
        let is_alike = |&other: &Label| match label {
            Label::Author => matches!(other, Label::Author | Label::Title),
            _ => other == label || other.is_list() && label.is_list(),
        };
        self.labels_below.iter().any(is_alike)
    }

    /// An `Author:` above the first map shows nothing, since it may be that of the whole pack.
    fn is_above(&self, label: Label) -> bool {
        let is_seen = label != Label::Author && self.labels_above.contains(&label);
        (is_seen || label == Label::Title) && !self.is_below(label)
    }
}

impl<'a> Layout<'a> {
    pub fn of(clean: &'a CleanText) -> Result<Self, Fault> {
        let source = clean.text.as_str();
        let rows: Vec<_> = map_rows(source).take(MAX_ROWS + 1).collect();
        let gaps = rows.windows(2).map(|pair| line_feeds(between(source, pair[0], pair[1])));
        let spacing = gaps.min().unwrap_or(1);
        let maps = split(source, &rows, spacing);
        if maps.len() > MAX_LEVELS {
            return Err(too_many_levels());
        }
        if rows.len() > MAX_ROWS
            && let Some(extra) = maps.iter().find_map(|rows| rows.get(MAX_SIDE))
        {
            return Err(too_large("this row of the map").on(source, extra));
        }
        let maps: Vec<_> = maps.into_iter().filter_map(|rows| span(source, rows)).collect();
        let Some((first, last)) = maps.first().zip(maps.last()) else {
            let remedy = "draw it as rows of tiles inside a border of `#`, such as `#O~H#`";
            return Err(WrongContents.fault("this text has no map", remedy));
        };

        let mut layout = Self { clean, heading: 0..0, parts: Vec::new(), spacing };
        let mut start = 0;
        if maps.len() > 1 {
            let style = PackStyle::of(&source[..first.start], &source[last.end..]);
            for pair in maps.windows(2) {
                let end = layout.boundary(&pair[0], &pair[1], &style)?;
                layout.parts.push(LevelSpan::new(source, start..end, pair[0].clone()));
                start = end;
            }
        }
        layout.parts.push(LevelSpan::new(source, start..source.len(), last.clone()));
        layout.heading.end = layout.end_of_heading();
        layout.parts[0].above.start = layout.heading.end;
        Ok(layout)
    }

    pub fn lines(&self, range: Range<usize>) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let (spacing, mut line_feeds) = (self.spacing, 0);
        split_lines(&self.clean.text[range]).map(trimmed).filter_map(move |text| {
            let (is_apart, is_comment) = (line_feeds > spacing, is_comment(text));
            line_feeds = if text.is_empty() { line_feeds + 1 } else { 1 };
            if is_comment && is_apart {
                line_feeds += spacing;
            }
            (!text.is_empty() && !is_comment).then_some(Line { text, is_apart })
        })
    }

    /// The lines up to the map that starts at `range.end`, each with its paragraph's number, and
    /// then the number of the map's own paragraph.
    fn paragraphs(&self, range: Range<usize>) -> (Vec<(&'a str, usize)>, usize) {
        let mut paragraph = 0;
        let first_of_map = self.clean.text[range.end..].chars().next();
        let into_map = range.end + first_of_map.map_or(0, char::len_utf8);
        let numbered = self.lines(range.start..into_map).map(|line| {
            paragraph += usize::from(line.is_apart);
            (line.text, paragraph)
        });
        let mut lines: Vec<_> = numbered.collect();
        let last = lines.pop().map_or(0, |(_, paragraph)| paragraph);
        (lines, last)
    }

    /// Where the lines between two maps stop being about the first. A paragraph that touches one
    /// map is that map's. Of the other lines, a title or a header begins the next level.
    fn boundary(
        &self,
        map: &Range<usize>,
        next: &Range<usize>,
        style: &PackStyle,
    ) -> Result<usize, Fault> {
        let source = self.clean.text.as_str();
        let (lines, last) = self.paragraphs(map.end..next.start);
        let is_header = |line: &str| Header::parse(source, line).is_some();
        // After a fenced map, words are remarks unless they are the last before the next map.
        let last_words = lines.iter().rfind(|(line, _)| !is_header(line));
        let last_words = last_words.filter(|_| self.clean.end_of_fence(map).is_some());
        let remarks = 0..last_words.map_or(0, |&(_, paragraph)| paragraph);

        let touches_first = |paragraph| paragraph == 0 && last > 0;
        let begins_next = |&(line, paragraph): &(&str, usize)| match Label::of(line) {
            _ if is_header(line) || paragraph == last && last > 0 => true,
            _ if touches_first(paragraph) => false,
            None | Some(Label::Unknown) if remarks.contains(&paragraph) => false,
            None => is_word(line) || !resembles_moves(line),
            Some(label) => style.is_above(label),
        };
        let (own, others) = lines.split_at(lines.iter().take_while(|at| !begins_next(at)).count());

        let is_next_titled = others.iter().any(|(line, _)| !is_header(line));
        let is_unclear = |line: &str| match Label::of(line) {
            Some(label) if style.is_below(label) => false,
            Some(Label::Author) => true,
            Some(Label::Unknown) => !is_next_titled,
            Some(_) => others.is_empty(),
            None => !is_next_titled && (style.has_titles || is_english(line)),
        };
        let loose = own.iter().filter(|&&(_, paragraph)| !touches_first(paragraph));
        let unclear = loose.map(|&(line, _)| line).rfind(|line| is_unclear(line));
        let first_above = others.first().map(|&(line, _)| line);
        if let Some(line) = unclear.or(first_above.filter(|line| is_moves(line) && !is_word(line)))
        {
            let what = "this line may belong to the map above it or to the one below";
            let remedy = "let it touch its own map, with a blank line on its other side, and \
                start a title with `Title:`";
            return Err(Ambiguous.fault(what, remedy).on(source, line));
        }
        Ok(own.last().map_or(map.end, |(line, _)| offset_in(source, line) + line.len()))
    }

    /// The pack's heading is the paragraph with `Pack:`, or else an extra paragraph of words that
    /// the first level has and the second lacks.
    fn end_of_heading(&self) -> usize {
        let source = self.clean.text.as_str();
        let end_of = |&(line, _): &(&str, usize)| offset_in(source, line) + line.len();
        let above = self.parts[0].above.clone();
        let is_pack = |line: &str| Label::of(line.trim()) == Some(Label::Pack);
        if self.parts.len() == 1 && !lines_with(&source[above.clone()], b':').any(is_pack) {
            return 0;
        }
        let (lines, last) = self.paragraphs(above);
        if let Some(at) = lines.iter().position(|(line, _)| is_pack(line)) {
            let is_more = |&&(line, paragraph): &&(&str, usize)| {
                paragraph == lines[at].1
                    && (paragraph < last || Label::of(line) == Some(Label::Author))
            };
            return end_of(lines[at + 1..].iter().take_while(is_more).last().unwrap_or(&lines[at]));
        }
        let Some(second) = self.parts.get(1) else { return 0 };
        let is_words = |line: &str| {
            Header::parse(source, line).is_none()
                && !Label::of(line).is_some_and(|label| label.changes_play() || label == Label::Par)
                && !is_moves(line)
        };
        let worded = |part: &LevelSpan| {
            let (mut lines, _) = self.paragraphs(part.above.clone());
            lines.retain(|(line, _)| is_words(line));
            lines.chunk_by(|one, next| one.1 == next.1).count()
        };
        let opening = lines.chunk_by(|one, next| one.1 == next.1).next().unwrap_or_default();
        let is_heading =
            opening.iter().all(|&(line, paragraph)| is_words(line) && paragraph < last)
                && worded(&self.parts[0]) > worded(second);
        opening.last().filter(|_| is_heading).map_or(0, end_of)
    }
}

impl LevelSpan {
    /// A map that lacks its top or bottom wall has a mistyped row beyond. Taking that row in gets
    /// its fault reported, where it would otherwise pass as a title or as moves.
    fn new(source: &str, whole: Range<usize>, mut map: Range<usize>) -> Self {
        let mut rows = lines(&source[map.clone()]);
        let (first, last) = (rows.next(), rows.next_back());
        let is_open = |row: Option<&str>| last.is_none() || !row.is_some_and(is_all_wall);
        let is_mistyped_row = |line: &&str| {
            Label::of(line).is_none() && line.contains('#')
                || is_all_tiles(line) && !has_dashes(line)
        };
        let below = lines(&source[map.end..whole.end]).take_while(is_mistyped_row);
        if is_open(last)
            && let Some(row) = below.last()
        {
            map.end = offset_in(source, row) + row.len();
        }
        // A title can hold a `#` too, but unlike a top row it is not mostly wall.
        let mut above = lines(&source[whole.start..map.start]).rev().take_while(is_mistyped_row);
        if is_open(first)
            && let Some(row) = above.find(|row| {
                row.starts_with("####") || 2 * row.matches('#').count() > row.chars().count()
            })
        {
            map.start = offset_in(source, row);
        }
        Self { above: whole.start..map.start, below: map.end..whole.end, map }
    }
}

fn between<'a>(source: &'a str, row: &str, next: &str) -> &'a str {
    &source[offset_in(source, row) + row.len()..offset_in(source, next)]
}

fn line_feeds(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// The rows of each map, up to one map past the limit.
fn split<'r, 'a>(source: &str, rows: &'r [&'a str], spacing: usize) -> Vec<&'r [&'a str]> {
    let is_outer_wall = |row: &str| {
        let is_bare = |symbol| matches!(tile(symbol), Some(Tile::Wall | Tile::Floor));
        row.contains("###") && row.chars().all(is_bare)
    };
    let last_player = rows.iter().rposition(|row| has_player(row));
    let mut start = 0;
    let next_map = || {
        let own_player =
            start + rows.get(start..)?.iter().take_while(|row| !has_player(row)).count();
        let is_end = |&end: &usize| {
            let gap = between(source, rows[end - 1], rows[end]);
            // Blank lines may be inside a map, so they end one only between two players.
            let divides = || match lines(gap).any(|line| !line.contains('#')) {
                true => last_player.is_some_and(|last| own_player < end || end <= last),
                false => own_player < end && last_player.is_some_and(|last| end <= last),
            };
            line_feeds(gap) > spacing
                && divides()
                && is_outer_wall(rows[end - 1])
                && is_outer_wall(rows[end])
        };
        let has_body = |&end: &usize| {
            // Three rules of dashes are a title's decoration.
            own_player < end || !rows[start..end].iter().all(|row| has_dashes(row))
        };
        let last_start = rows.len().saturating_sub(2);
        let end = (start + 3..last_start).filter(is_end).find(has_body).unwrap_or(rows.len());
        let map = &rows[start..end];
        start = end;
        (!map.is_empty()).then_some(map)
    };
    iter::from_fn(next_map).take(MAX_LEVELS + 1).collect()
}

/// The bytes from the first row to the end of the last. Above a whole rectangle, a line such as
/// `#---#` is a title.
fn span(source: &str, rows: &[&str]) -> Option<Range<usize>> {
    let undecorated = &rows[rows.iter().take_while(|row| has_dashes(row)).count()..];
    let is_whole = undecorated.len() <= MAX_SIDE
        && is_rectangle(undecorated)
        && undecorated.iter().any(|row| has_player(row));
    let (first, last) = (if is_whole { undecorated } else { rows }.first()?, rows.last()?);
    Some(offset_in(source, first)..offset_in(source, last) + last.len())
}
