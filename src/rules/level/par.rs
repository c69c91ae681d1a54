//! A par that is stated as a number, so that it gives no move away.
//!
//! In a plain file any labelled line may be a remark. So a line whose par cannot be used is not
//! refused: it stays in the note, where [`misstated`] finds it for `beast check` and the editor.

use std::ops::RangeInclusive;

use super::notation::MAX_MOVES;
use crate::base::text::{Bounded, count, grouped};

pub type Par = Bounded<1, { MAX_MOVES as u32 }>;

const RANGE: RangeInclusive<usize> = 1..=MAX_MOVES;
/// What may decorate the label or the number.
const MARKS: [char; 8] = [' ', '\t', '*', '_', '`', '"', '\'', '#'];
const UNITS: [&str; 7] = ["", "move", "moves", "turn", "turns", "step", "steps"];

/// A line such as `Par: 13`, `**Par:** 13 moves`, `par = 13` or `Par 13`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ParLine {
    pub moves: usize,
    /// Whether it has a `:` or a `=`. Without one it could be a title.
    pub is_labelled: bool,
    /// Whether it says more, in brackets.
    pub has_aside: bool,
}

impl ParLine {
    pub fn parse(line: &str) -> Option<Self> {
        let (is_labelled, value) = after_label(line)?;
        let (number, rest) = leading_number(value);
        let unit = rest.split('(').next()?.trim_end_matches(['.', '!']).trim_matches(MARKS);
        let is_unit = UNITS.iter().any(|known| known.eq_ignore_ascii_case(unit));
        let moves = number.filter(|_| is_unit)?;
        Some(Self { moves, is_labelled, has_aside: line.contains('(') })
    }
}

/// What is wrong with a `Par:` in a note, if it has a number that is no par or is not `par`.
pub fn misstated(note: &str, par: Option<usize>) -> Option<String> {
    let starts = note.match_indices(['p', 'P']).map(|(start, _)| note.split_at(start));
    let words = starts.filter(|(before, _)| !before.ends_with(char::is_alphanumeric));
    words.filter_map(|(_, rest)| after_label(rest)).find_map(|(is_labelled, value)| {
        if !is_labelled || !value.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
        {
            return None;
        }
        match (leading_number(value).0, par) {
            (None, _) => Some(format!(
                "the stated par is not a whole number from 1 to {}: write it as in `Par: 13`",
                grouped(MAX_MOVES)
            )),
            (Some(stated), Some(par)) if stated != par => Some(format!(
                "par is stated as {stated}, but the solution or another line makes it {}: keep one",
                count(par, "move")
            )),
            _ => None,
        }
    })
}

/// Whether a `:` or a `=` follows the word `Par` at the start of `line`, and what comes next.
fn after_label(line: &str) -> Option<(bool, &str)> {
    let is_mark = |c: char| !c.is_ascii_alphanumeric() && (MARKS.contains(&c) || "-•".contains(c));
    let line = line.trim_start_matches(is_mark);
    let (word, rest) = line.split_at_checked("par".len())?;
    let rest = word.eq_ignore_ascii_case("par").then(|| rest.trim_start_matches(MARKS))?;
    let rest = rest.strip_prefix("(moves)").unwrap_or(rest).trim_start_matches(MARKS);
    let labelled = rest.strip_prefix([':', '=']);
    let dashed = || ["- ", "– ", "— "].iter().find_map(|dash| rest.strip_prefix(dash));
    Some((labelled.is_some(), labelled.or_else(dashed).unwrap_or(rest).trim_start_matches(MARKS)))
}

/// The number that `value` starts with, if that can be a par, and the text after it.
fn leading_number(value: &str) -> (Option<usize>, &str) {
    let rest = value.trim_start_matches(|c: char| c.is_ascii_digit() || "-.,".contains(c));
    let written = value[..value.len() - rest.len()].trim_end_matches(['.', ',']);
    let number = written.replace(',', "").parse().ok().filter(|number| RANGE.contains(number));
    (number.filter(|&number| !written.contains(',') || grouped(number) == written), rest)
}

#[cfg(test)]
mod tests {
    use crate::rules::level::{Format, Level, Pack, Sketch, read_levels};

    const MAP: &str = "#####\n#O  #\n# ~ #\n#  H#\n#####";

    fn level(text: &str) -> Level {
        text.replace('@', MAP).parse().unwrap_or_else(|error| panic!("{text}\n{error}"))
    }

    #[test]
    fn a_par_is_read_as_people_type_it_on_either_side_of_the_map() {
        let lines = "Par: 13|par:13|PAR : 13|Par = 13|par=13|Par 13|Par - 13|**Par:** 13|\
            - **Par**: `13`|Par: 13 moves|Par: 13.|Par: 13 Turns!|par = \"13\"|Par:\t013";
        for line in lines.split('|') {
            for text in [format!("Ambush\n{line}\n@\nW"), format!("Ambush\n@\nW\n{line}")] {
                let read = level(&text);
                assert_eq!((read.par(), read.note(), read.moves().len()), (Some(13), None, 1));
                assert_eq!((read.name(), read.solution()), (Some("Ambush"), None), "{line}");
            }
        }
        assert_eq!(level("@\nPar: 1,300").par(), Some(1300));
        let with_aside = level("@\nPar: 13 (proved)");
        assert_eq!((with_aside.par(), with_aside.note()), (Some(13), Some("Par: 13 (proved)")));
    }

    #[test]
    fn titles_and_remarks_about_par_are_only_words() {
        let golf = level("Par 3\n@");
        assert_eq!((golf.name(), golf.par()), (Some("Par 3"), None));
        for line in ["Par: ask Ann", "Par: 13 or 14", "Part: 2", "Note: Par: 13", "Par: 3 hours"] {
            let read = level(&format!("@\n{line}"));
            assert_eq!((read.par(), read.misstated_par()), (None, None), "{line}");
            assert!(line.ends_with(read.note().unwrap()));
        }
    }

    #[test]
    fn a_plain_level_with_a_faulty_par_opens_and_the_fault_is_named() {
        for (lines, par, words) in [
            ("Par: 0", None, "not a whole number"),
            ("Par: -3", None, "not a whole number"),
            ("Par: 13.5", None, "not a whole number"),
            ("Par: 12,13", None, "not a whole number"),
            ("Par: 99999999999999999999", None, "not a whole number"),
            ("Par: 2\nSolution: WRD", Some(3), "stated as 2, but"),
            ("Par: 5\nPar: 6", Some(5), "stated as 6, but"),
        ] {
            let read = level(&format!("@\n{lines}"));
            assert_eq!(read.par(), par);
            assert!(read.misstated_par().unwrap().contains(words), "{lines}");
        }
        assert_eq!(level("Par: 3\n@\nSolution: WRD"), level("@\nSolution: WRD"));
    }

    #[test]
    fn toml_refuses_a_faulty_par_at_its_line() {
        let toml = |lines| format!("{lines}\nmap = '''\n{MAP}'''").parse::<Level>();
        for (lines, words) in [
            ("par = 0", "from 1 to"),
            ("par = 'low'", "whole number"),
            ("par = 2.5", "whole number"),
            ("par = 4\nsolution = 'WRD'", "the solution has 3 moves"),
        ] {
            let error = toml(lines).unwrap_err().to_string();
            assert!(error.contains(words) && error.contains("line 1"), "{error}");
        }
        assert_eq!(toml("par = 3\nsolution = 'WRD'"), toml("solution = 'WRD'"));
    }

    #[test]
    fn each_level_of_a_pack_has_its_own_par() {
        for text in [
            "Par: 5\n\n@\n\nPar: 6\n\n@",
            "@\n\npar = 5\n\n@\n\npar = 6",
            "A\nPar 5\n@\n\nB\n@\nPar 6",
        ] {
            let pack = read_levels(&text.replace('@', MAP)).unwrap().map(|it| it.unwrap().par());
            assert_eq!(pack, Pack::new(vec![Some(5), Some(6)]), "{text}");
        }
    }

    #[test]
    fn every_file_keeps_a_stated_par() {
        let stated = Level::load("tests/fixtures/format-3/levels/ambush-1.toml").unwrap();
        assert_eq!((stated.par(), stated.solution()), (Some(3), None));
        assert!(stated.to_toml().starts_with("format = 3"));
        assert!(level("@\nSolution: WRD").to_toml().starts_with("format = 1"));
        assert_eq!(Sketch::from(&stated).to_plain().unwrap().0.parse(), Ok(stated.clone()));
        let pack = Pack::new(vec![stated.without_help(), level("@")]);
        for format in [Format::Plain, Format::Toml] {
            let read = read_levels(&pack.to_text(format).unwrap()).unwrap();
            assert_eq!(read.map(Result::unwrap), pack);
        }
    }
}
