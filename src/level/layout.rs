//! Finding the maps in a plain text, and which of its other lines go with each.

use std::iter;
use std::ops::Range;

use super::line::{
    Header, Label, has_dashes, has_player, is_all_tiles, is_all_wall, is_capitalised, is_comment,
    is_map_row, lines,
};
use super::map::{self, MAX_SIDE};
use super::notation::{is_meant_as_moves, is_moves};
use super::pack::MAX_LEVELS;
use super::paste::Post;
use super::shape::is_rectangle;
use crate::sim::Tile;
use crate::text::offset_in;

/// The bytes of the text that one level takes.
pub struct Part {
    pub above: Range<usize>,
    pub map: Range<usize>,
    pub below: Range<usize>,
}

pub struct Layout<'a> {
    pub post: &'a Post,
    /// The lines that are about the whole pack.
    pub heading: Range<usize>,
    pub parts: Vec<Part>,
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

/// Where a pack's labels are, as its first and last levels show.
#[derive(Clone, Copy)]
struct LabelPlaces {
    names_are_below: bool,
    lists_are_above: bool,
}

impl<'a> Layout<'a> {
    /// Nothing, if the text has no map.
    pub fn of(post: &'a Post) -> Option<Self> {
        let source = post.text.as_str();
        let rows: Vec<_> = lines(source).filter(|line| is_map_row(line)).collect();
        let line_feeds = |pair: &[&str]| between(source, pair[0], pair[1]).matches('\n').count();
        let spacing = rows.windows(2).map(line_feeds).min().unwrap_or(1);
        let maps = split(source, &rows, spacing).into_iter().map(|rows| span(source, rows));
        let maps: Vec<_> = maps.collect::<Option<_>>()?;

        let mut layout = Self { post, heading: 0..0, parts: Vec::new(), spacing };
        let (before, after) = (0..maps.first()?.start, maps.last()?.end..source.len());
        let has = |range: &Range<usize>, kind: fn(Label) -> bool| {
            maps.len() > 1 && lines(&source[range.clone()]).filter_map(Label::of).any(kind)
        };
        let places = LabelPlaces {
            names_are_below: has(&after, |label| matches!(label, Label::Title | Label::Author)),
            lists_are_above: has(&before, Label::is_list) && !has(&after, Label::is_list),
        };
        let mut start = 0;
        for (index, map) in maps.iter().enumerate() {
            let next = maps.get(index + 1);
            let end = next.map_or(source.len(), |next| layout.boundary(map, next, places));
            layout.parts.push(Part::new(source, start..end, map.clone()));
            start = end;
        }
        layout.heading.end = layout.end_of_heading();
        layout.parts[0].above.start = layout.heading.end;
        Some(layout)
    }

    pub fn lines(&self, range: Range<usize>) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let (spacing, mut line_feeds) = (self.spacing, 0);
        self.post.text[range].split('\n').map(str::trim).filter_map(move |text| {
            let is_apart = line_feeds > spacing;
            line_feeds = if text.is_empty() { line_feeds + 1 } else { 1 };
            if is_comment(text) && is_apart {
                line_feeds += spacing;
            }
            (!text.is_empty() && !is_comment(text)).then_some(Line { text, is_apart })
        })
    }

    /// The lines up to the map that starts at `range.end`, each with its paragraph's number, and
    /// then the number of the map's own paragraph.
    fn paragraphs(&self, range: Range<usize>) -> (Vec<(&'a str, usize)>, usize) {
        let mut paragraph = 0;
        let into_map = self.post.text.ceil_char_boundary(range.end + 1);
        let numbered = self.lines(range.start..into_map).map(|line| {
            paragraph += usize::from(line.is_apart);
            (line.text, paragraph)
        });
        let mut lines: Vec<_> = numbered.collect();
        let last = lines.pop().map_or(0, |(_, paragraph)| paragraph);
        (lines, last)
    }

    /// Where the lines between two maps stop being about the first.
    fn boundary(&self, map: &Range<usize>, next: &Range<usize>, places: LabelPlaces) -> usize {
        let source = self.post.text.as_str();
        let (lines, last) = self.paragraphs(map.end..next.start);
        let is_header = |line: &str| Header::parse(source, line).is_some();
        // After a fenced map, words are remarks unless they are the last before the next map.
        let last_words = lines.iter().rfind(|(line, _)| !is_header(line));
        let remarks = last_words.filter(|_| self.post.end_of_fence(map).is_some());
        let remarks = 0..remarks.map_or(0, |&(_, paragraph)| paragraph);

        let (mut end, mut has_title) = (map.end, false);
        for (line, paragraph) in lines {
            let (touches_first, touches_next) = (paragraph == 0, paragraph == last);
            let is_of_first = match Label::of(line) {
                _ if is_header(line) || touches_next && has_title => break,
                // Right under the first map, and apart from the next.
                _ if touches_first && !touches_next => true,
                // `Title: B` begins the next level, unless this pack has its names below.
                Some(Label::Title | Label::Author)
                    if !places.names_are_below || touches_next && !touches_first =>
                {
                    break;
                }
                Some(label) if label.is_list() && places.lists_are_above => break,
                Some(_) => !has_title || remarks.contains(&paragraph) || is_list(line),
                // Right above the next map, `WRD` is moves but `rule` is its title.
                None if touches_next && !touches_first => {
                    is_moves(line) && !line.contains(char::is_lowercase)
                }
                // With no blank line between the maps, `wrd` is moves but `Dull` is a title.
                None if touches_next => is_moves(line) && !is_capitalised(line),
                None if remarks.contains(&paragraph) => true,
                None => is_meant_as_moves(line) && !is_capitalised(line),
            };
            has_title = !is_of_first;
            if is_of_first {
                end = offset_in(source, line) + line.len();
            }
        }
        end
    }

    /// The first paragraph is the pack's if it says so, or if the second level has none like it.
    fn end_of_heading(&self) -> usize {
        let source = self.post.text.as_str();
        let is_words = |line: &str| Header::parse(source, line).is_none() && !is_list(line);
        let worded = |part: &Part| {
            let (mut lines, _) = self.paragraphs(part.above.clone());
            lines.retain(|(line, _)| is_words(line) && !is_moves(line));
            lines.chunk_by(|one, next| one.1 == next.1).count()
        };
        let (lines, last) = self.paragraphs(self.parts[0].above.clone());
        let from_label = lines.iter().skip_while(|(line, _)| Label::of(line) != Some(Label::Pack));
        if let Some(&(first, paragraph)) =
            from_label.clone().next().filter(|_| self.parts.len() > 1)
        {
            let is_more = |&&(line, number): &&(&str, usize)| {
                number == paragraph && (number < last || Label::of(line) == Some(Label::Author))
            };
            let end =
                from_label.skip(1).take_while(is_more).last().map_or(first, |&(line, _)| line);
            return offset_in(source, end) + end.len();
        }
        let Some(opening) = lines.chunk_by(|one, next| one.1 == next.1).next() else { return 0 };
        let is_heading = opening.iter().all(|&(line, number)| is_words(line) && number < last)
            && (Label::of(opening[0].0) == Some(Label::Pack)
                || self.parts.get(1).is_some_and(|second| worded(&self.parts[0]) > worded(second)));
        let end = opening.last().filter(|_| is_heading);
        end.map_or(0, |(line, _)| offset_in(source, line) + line.len())
    }
}

impl Part {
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

fn is_list(line: &str) -> bool {
    Label::of(line).is_some_and(Label::is_list)
}

fn between<'a>(source: &'a str, row: &str, next: &str) -> &'a str {
    &source[offset_in(source, row) + row.len()..offset_in(source, next)]
}

/// The rows of each map, up to one map past the limit.
fn split<'r, 'a>(source: &str, rows: &'r [&'a str], spacing: usize) -> Vec<&'r [&'a str]> {
    let is_outer_wall = |row: &str| {
        let is_bare = |symbol| matches!(map::tile(symbol), Some(Tile::Wall | Tile::Floor));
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
            let divides = match lines(gap).any(|line| !line.contains('#')) {
                true => last_player.is_some_and(|last| own_player < end || end <= last),
                false => own_player < end && last_player.is_some_and(|last| end <= last),
            };
            divides
                && gap.matches('\n').count() > spacing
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
