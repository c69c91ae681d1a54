//! A replay or a challenge as one line that a chat leaves alone. `docs/reference/sharing.md`
//! defines it, and it is promised.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::challenge_text::{self, Budget};
use super::document::{Document, MAX_LEVELS, Map, Pack, Reading, tidy_line};
use super::line::{Label, lines};
use super::notation::{self, is_moves, spell};
use crate::base::text::{BadSyntax, Damaged, Error, Fault, MAX_BYTES, Positive, TooLarge, too_new};
use crate::rules::sim::Board;

const PREFIX: &str = "beast";
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The digits that eight bytes take.
const GROUP: usize = 11;
const CHECKSUM_DIGITS: usize = 8;
/// With this, the largest level still expands to less than a file may hold.
const LONGEST_NAME: usize = 1000;
const BEST_COMPRESSION: u8 = 9;

/// What is inside a code. It displays as the number after `beast`.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
enum Version {
    #[strum(serialize = "1")]
    Replay,
    #[strum(serialize = "2")]
    Challenge,
}

pub fn write<M: Map>(level: &Document<M>) -> String {
    let name = level.name.iter().flat_map(|name| name.chars()).take(LONGEST_NAME).collect();
    let fields = [name, level.hatch.to_string(), spell(level.moves.iter().copied())];
    let lines: Vec<_> = fields.into_iter().chain(level.map.rows()).collect();
    seal(Version::Replay, &lines.join("\n"))
}

/// Refuses what could not be opened again.
pub fn write_challenge(pack: &Pack<Document<Board>>) -> Result<String, Error> {
    let contents = challenge_text::write(pack);
    if contents.len() > challenge_text::MAX_BYTES {
        let what = format!("a challenge has a limit of {} MiB", challenge_text::MAX_BYTES >> 20);
        return Err(TooLarge.error(what, "save a file instead"));
    }
    let budget = &mut Budget::default();
    challenge_text::split(&contents)?
        .try_map(|line| challenge_text::read_level::<Board>(line, budget))?;
    Ok(seal(Version::Challenge, &contents))
}

fn seal(version: Version, contents: &str) -> String {
    let body = to_digits(&compress_to_vec(contents.as_bytes(), BEST_COMPRESSION));
    let checked = format!("{PREFIX}{version}:{body}");
    format!("{checked}-{}", checksum(&checked))
}

/// The text from the start of each code in `source`. A code that has lost its start counts too.
pub fn find(source: &str) -> impl Iterator<Item = &str> {
    // A phone may have given it a capital.
    let starts = source.match_indices(['b', 'B']).map(|(start, _)| &source[start..]);
    let starts = starts.filter(|rest| rest[1..].starts_with(&PREFIX[1..])).filter(|rest| {
        let version = &rest[PREFIX.len()..];
        let after = version.trim_start_matches(|c: char| c.is_ascii_digit());
        after.len() < version.len() && after.starts_with(':')
    });
    // Beside a whole code, a start with next to no body, as in `beast1: my first`, is only a word.
    let has_body = |rest: &&str| {
        rest.split_once(':').is_some_and(|(_, body)| {
            body.bytes().take(GROUP).all(|byte| byte.is_ascii_alphanumeric())
        })
    };
    let has_whole_code = starts.clone().any(|rest| has_body(&rest));
    let mut starts = starts.filter(move |rest| !has_whole_code || has_body(rest)).peekable();
    let headless = Some(source.trim()).filter(|word| starts.peek().is_none() && is_end(word));
    starts.chain(headless)
}

pub fn has_code(source: &str) -> bool {
    find(source).next().is_some()
}

/// Whether a line holds a whole code, with the right checksum.
pub fn has_whole_code(line: &str) -> bool {
    find(line).any(|rest| verified(rest).is_some())
}

/// A code holds its own moves and hatching turn, so it is not known what others beside it mean.
fn refuse_moves_beside(source: &str) -> Result<(), Fault> {
    let is_stray = |line: &&str| match Label::of(line) {
        Some(label) => label.changes_play() && !has_code(line),
        // The end of a wrapped checksum, such as `4d`, reads as moves too.
        None => is_moves(line) && !line.bytes().all(|c| c.is_ascii_digit() || c == b'd'),
    };
    let Some(line) = lines(source).find(is_stray) else { return Ok(()) };
    let what = "this line cannot change a code, which is a whole level";
    let remedy = "open the code alone, and then give the moves or paste them into the game";
    Err(BadSyntax.fault(what, remedy).on(source, line))
}

/// Whether `word` ends as a code does.
fn is_end(word: &str) -> bool {
    let Some((body, sum)) = word.rsplit_once('-') else { return false };
    body.bytes().rev().take_while(u8::is_ascii_alphanumeric).count() >= 2 * GROUP
        && body.contains(|c: char| c.is_ascii_uppercase())
        && sum.len() == CHECKSUM_DIGITS
        && sum.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// The levels of all the codes in `source`.
pub fn read<M: Map>(source: &str) -> Result<Reading<M>, Fault> {
    let codes: Vec<_> = find(source).take(MAX_LEVELS + 1).collect();
    refuse_moves_beside(source)?;
    let budget = &mut Budget::default();
    // Only a code that is alone may be a pack.
    if let [rest] = codes[..]
        && let Ok((Version::Challenge, contents)) = unseal(rest)
    {
        let place = |fault: Fault| fault.on(source, rest);
        let Pack { title, author, levels } = challenge_text::split(&contents).map_err(place)?;
        let levels =
            levels.into_iter().map(|line| challenge_text::read_level(line, budget).map_err(place));
        return Ok(Pack { title, author, ..Pack::gather(source, levels)? });
    }
    let level = |rest| read_level(rest, budget).map_err(|fault| fault.on(source, rest));
    Pack::gather(source, codes.into_iter().map(level))
}

fn read_level<M: Map>(rest: &str, budget: &mut Budget) -> Result<Document<M>, Fault> {
    match unseal(rest)? {
        (Version::Replay, contents) => read_replay(&contents),
        (Version::Challenge, contents) => match challenge_text::split(&contents)?.levels[..] {
            [line] => challenge_text::read_level(line, budget),
            _ => Err(BadSyntax.fault("this code is a whole pack", "open it without the others")),
        },
    }
}

fn read_replay<M: Map>(contents: &str) -> Result<Document<M>, Fault> {
    let mut lines = contents.split('\n');
    let mut field = || lines.next().ok_or_else(damaged);
    let (name, hatch, moves) = (field()?, field()?, field()?);
    let hatch = hatch.parse().ok().filter(|turn| Positive::RANGE.contains(turn));
    let rows = lines.filter(|row| !row.trim().is_empty());
    Ok(Document {
        name: tidy_line(&name.chars().take(LONGEST_NAME).collect::<String>()),
        hatch: hatch.ok_or_else(damaged)?,
        moves: notation::parse(moves)?,
        ..Document::bare(M::read(contents, rows, &[])?)
    })
}

/// The version and the contents of the code at the start of `rest`.
fn unseal(rest: &str) -> Result<(Version, String), Fault> {
    let checked = verified(rest).ok_or_else(damaged)?;
    let (head, body) = checked.split_once(':').ok_or_else(damaged)?;
    let version = head.strip_prefix(PREFIX).and_then(|number| number.parse().ok());
    let version = version.ok_or_else(|| {
        too_new(format!(
            "this code is newer than version {}, which this Beast reads",
            Version::Challenge
        ))
    })?;
    let limit = match version {
        Version::Replay => MAX_BYTES,
        Version::Challenge => challenge_text::MAX_BYTES,
    };
    let bytes = from_digits(body).ok_or_else(damaged)?;
    let contents = decompress_to_vec_with_limit(&bytes, limit).map_err(|_| {
        Damaged.fault("this code is damaged, or expands past the limits", "ask for a new one")
    })?;
    Ok((version, String::from_utf8(contents).map_err(|_| damaged())?))
}

fn damaged() -> Fault {
    let remedy = "copy it again, from `beast` to the eight characters after the dash";
    Damaged.fault("this code is damaged: it was cut short or altered", remedy)
}

/// The code up to its checksum, if that agrees. A window may have wrapped it over several lines.
fn verified(rest: &str) -> Option<String> {
    let is_symbol = |c: char| c.is_ascii_alphanumeric() || c.is_whitespace();
    let (head, rest) = rest.split_once(':')?;
    let (body, rest) = rest.split_at(rest.find(|c| !is_symbol(c))?);
    let checked =
        format!("{}:{}", head.to_lowercase(), body.split_whitespace().collect::<String>());
    let after = checksum(&checked)
        .chars()
        .try_fold(rest.strip_prefix('-')?, |rest, digit| rest.trim_start().strip_prefix(digit))?;
    (!after.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(checked)
}

fn checksum(text: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", crc32fast::hash(text.as_bytes()))
}

/// Base 62, because chats turn `--` and `...` into other characters. Zeros fill the last group.
fn to_digits(bytes: &[u8]) -> String {
    let digits = bytes.chunks(size_of::<u64>()).flat_map(|chunk| {
        let number = chunk.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
        (0..GROUP as u32).map(move |place| DIGITS[(number / 62u64.pow(place) % 62) as usize])
    });
    digits.map(char::from).collect()
}

fn from_digits(digits: &str) -> Option<Vec<u8>> {
    let group = |digits: &[u8]| {
        digits.iter().rev().try_fold(0u64, |number, digit| {
            number.checked_mul(62)?.checked_add(DIGITS.binary_search(digit).ok()? as u64)
        })
    };
    let numbers = digits.as_bytes().chunks(GROUP).map(group).collect::<Option<Vec<_>>>()?;
    Some(numbers.into_iter().flat_map(u64::to_le_bytes).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::level::Level;
    use crate::testing::ambush;

    fn refusal(code: &str) -> String {
        code.parse::<Level>().unwrap_err().what().to_owned()
    }

    #[test]
    fn the_codes_of_version_1_open_for_good() {
        let level = Level::load("tests/fixtures/code-1/hatchery.txt").unwrap();
        let expected = "name = 'Café “nest”'\nhatch = 7\nmoves = 'UDLRW'\n\
            map = '''\n#######\n#O ~H*#\n#S E X#\n#######'''";
        assert_eq!(level, expected.parse().unwrap());
    }

    #[test]
    fn a_code_is_found_in_a_message_and_across_wrapped_lines() {
        let (level, code) = (ambush("WRD"), ambush("WRD").to_code());
        let (start, end) = code.split_at(30);
        for text in [
            format!("try beast 1: `{code}`, it's fun"),
            format!("> {start}\r\n> {end}."),
            format!("```\n{code}\n```"),
            format!("```{code}```"),
            format!("beast1: my first\n{code}"),
            code.replacen('b', "B", 1),
        ] {
            assert_eq!(text.parse(), Ok(level.clone()), "{text}");
        }
    }

    #[test]
    fn every_cut_and_every_altered_character_is_damage() {
        let code = ambush("WRD").to_code();
        let cuts = (7..code.len()).map(|end| code[..end].to_owned());
        let changes = (0..code.len()).flat_map(|at| {
            ["", "2", "Z", ".", "-"].map(|new| format!("{}{new}{}", &code[..at], &code[at + 1..]))
        });
        for text in cuts.chain(changes).chain([code[9..].to_owned(), format!("{code}0")]) {
            assert!(text == code || refusal(&text).contains("damaged"), "{text}");
        }
    }

    #[test]
    fn many_codes_cannot_pass_the_limit_of_a_pack() {
        let row = |inside: &str| format!("#{inside:998}#\n");
        let wall = "#".repeat(1000) + "\n";
        let code = seal(
            Version::Replay,
            &format!("\n40\n\n{wall}{}{}{wall}", row("O~H"), row("").repeat(997)),
        );
        assert!(refusal(&format!("{code}\n").repeat(1000)).contains("cells in one file"));
    }

    #[test]
    fn no_code_expands_past_the_limits() {
        let map = "#####\n#O~H#\n#####";
        for (contents, words) in [
            (format!("{}\n40\n\n{map}", "a".repeat(MAX_BYTES)), "past the limits"),
            (format!("\n40\n9999(9999W)\n{map}"), "10,000,000"),
            (format!("\n40\n\n{}", "###\n".repeat(1001)), "1,000 x 1,000"),
            (format!("\n0\n\n{map}"), "damaged"),
        ] {
            assert!(refusal(&seal(Version::Replay, &contents)).contains(words), "{words}");
        }
        assert!(refusal(&format!("beast3:A-{}", checksum("beast3:A"))).contains("newer"));
    }

    #[test]
    fn a_challenge_is_refused_if_its_count_is_false_or_it_is_past_a_limit() {
        let level = |sent: &str, answered: &str| {
            format!("\t\n\t\t\t\t40\t\t\t{sent}\t\t{answered}\t#####\t#O~H#\t#####")
        };
        let crowd = format!("#O{}#", "H".repeat(997));
        let crowded = level(&"W".repeat(9000), "").replace("#O~H#", &crowd);
        for (contents, words) in [
            (level("W", ""), "do not win"),
            (level("RW", ""), "do not win"),
            (level("R", "W"), "do not win"),
            (level("RR", "R"), "do not win"),
            (level("9R", ""), "cannot be read"),
            (level("R", "").replace("40", "0"), "cannot be read"),
            ("\t\nAmbush".to_owned(), "cannot be read"),
            (String::new(), "cannot be read"),
            (level(&("W".repeat(10_000) + "R"), ""), "10,000 moves"),
            (crowded.replace("#####", &"#".repeat(1000)), "so many beasts"),
            (level("R", "") + &" ".repeat(challenge_text::MAX_BYTES), "past the limits"),
            (level("R", "") + &"\n".repeat(1000), "1,000 levels"),
        ] {
            let refusal = refusal(&seal(Version::Challenge, &contents));
            assert!(refusal.contains(words), "{words}: {refusal}");
        }
        let longest = seal(Version::Challenge, &level(&("W".repeat(9_999) + "R"), ""));
        assert_eq!(
            longest.parse::<Level>().unwrap().challenge().unwrap().sender.result(),
            Some(10_000)
        );
    }
}
