//! `beast`, `beast play`, `beast daily` and `beast resume`.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use jiff::civil::Date;

use super::input::{LevelOptions, STDIN};
use super::output::{Exit, Failure, note};
use super::run::{Judging, judge};
use super::screen::{ScreenOptions, show};
use crate::base::clock::Clock;
use crate::base::text::{Empty, Error, Impossible, count};
use crate::host::{computer, event_loop};
use crate::model::files::Files;
use crate::model::play::{LeftGame, Session};
use crate::model::source::{Contents, Origin, Script};
use crate::search::generator::daily::DailyRoom;
use crate::search::generator::room;
use crate::search::system::SystemClock;
use crate::ui::{self, ArcadeReplay, Context, GameScreen, Picker, Screen, Speed, Title};

const WITHOUT_SCREEN: &str = "judge a level's moves without a screen: `beast run LEVEL`";

#[derive(Args)]
pub struct PlayOptions {
    #[command(flatten)]
    pub level: LevelOptions,
    /// Moves a second in a replay. The default is in the settings
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// Start at the end of the replay
    #[arg(long)]
    skip: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl PlayOptions {
    /// The options of the screen. Those of a replay are refused.
    pub fn for_arcade(&self) -> Result<&ScreenOptions, Error> {
        if self.level.has_moves() || self.speed.is_some() || self.skip {
            let what = "this letter names no file, and the options are for a level's replay";
            return Err(Impossible.error(what, "`beast arcade --help` lists those of the arcade"));
        }
        Ok(&self.screen)
    }
}

#[derive(Args)]
pub struct DailyArgs {
    /// The default is today, by your own clock and time zone
    #[arg(value_name = "YYYY-MM-DD", value_parser = room::parse_date)]
    date: Option<Date>,
    /// The day's second room, with eggs, explosive walls or other tiles that change each week
    #[arg(long)]
    twist: bool,
    /// Print the level with its solution, and do not play it
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

/// Judges a level that is piped in, or opens the menu.
pub fn without_level(options: &PlayOptions, out: &mut impl Write) -> Result<Exit, Failure> {
    if !io::stdin().is_terminal() {
        match options.level.open(STDIN.as_ref()) {
            // Nothing was piped in after all, as when a launcher gives no standard input.
            Err(error) if error.kind() == Empty && !options.level.has_moves() => {}
            contents => return judge(contents?, &Judging::default(), out),
        }
        if !io::stdout().is_terminal() {
            let what = "standard input is empty, and the menu needs a terminal";
            let remedy = format!("run it in one, or {WITHOUT_SCREEN}");
            return Err(Impossible.error(what, remedy).into());
        }
    }
    refuse_moves(options, "the menu")?;
    if options.level.number.is_some() {
        let what = "--level is for a pack, not for the menu";
        return Err(Impossible.error(what, "name the pack as well").into());
    }
    let context = context(options, &computer::files())?;
    show(Box::new(Title::new(&context)), context, WITHOUT_SCREEN)
}

pub fn play(
    named: Origin,
    options: &PlayOptions,
    files: &Files,
    out: &mut impl Write,
) -> Result<Exit, Failure> {
    let mut context = context(options, files)?;
    let pack = match named.pack(files)? {
        Some(pack) if options.level.number.is_none() => {
            refuse_moves(options, "a pack")?;
            return play_from(Box::new(Picker::of_pack(&named, pack, &context)?), context, out);
        }
        pack => pack,
    };
    let origin = options.level.pick(named, files)?;
    let (contents, script) = options.level.load(&origin, files)?;
    // Reading a pipe can take any time, and the replay must not count it.
    context.now = SystemClock.now();
    let level = match contents {
        Contents::Level(level) => *level,
        Contents::Arcade(recorded) => {
            let verdict = recorded.game().verdict();
            show(Box::new(ArcadeReplay::new(*recorded, &context)), context, WITHOUT_SCREEN)?;
            writeln!(out, "{verdict}")?;
            return Ok(Exit::Done);
        }
    };
    if let Origin::Pasted(_) | Origin::Stdin(_) | Origin::Memory(_) = origin {
        return play_from(ui::copy_game(level, origin, &context), context, out);
    }
    let following = match (&origin, pack) {
        (Origin::Builtin(builtin), _) => builtin.following().map(Origin::Builtin).collect(),
        (_, Some(pack)) => pack.levels.into_iter().skip_while(|at| *at != origin).skip(1).collect(),
        _ => Vec::new(),
    };
    let session = Session::new(level, origin, script, &context.store).followed_by(following);
    play_from(Box::new(GameScreen::new(session, &context)), context, out)
}

pub fn daily(args: &DailyArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let date = args.date.unwrap_or_else(|| jiff::ZonedDateTime::now().date());
    let room = if args.twist { DailyRoom::twist(date) } else { DailyRoom::plain(date) };
    let level = room.level();
    if args.print {
        out.write_all(level.to_toml().as_bytes())?;
        return Ok(Exit::Done);
    }
    let context = args.screen.context()?;
    let origin = Origin::Memory(Box::new(level.clone()));
    let session = Session::new(level, origin, Script::Own, &context.store)
        .for_daily_room(room, context.wall_clock());
    play_from(Box::new(GameScreen::new(session, &context)), context, out)
}

pub fn resume(screen: &ScreenOptions, out: &mut impl Write) -> Result<Exit, Failure> {
    let context = screen.context()?;
    let Some(game) = ui::resume(&context) else {
        context.store.take_notices().into_iter().for_each(note);
        note("There is no unfinished game. `beast` opens the menu.");
        return Ok(Exit::No);
    };
    play_from(game, context, out)
}

/// On leaving, prints the verdict of the last game as it stands.
fn play_from(
    first: Box<dyn Screen>,
    context: Context,
    out: &mut impl Write,
) -> Result<Exit, Failure> {
    let ending = event_loop::run(first, context, WITHOUT_SCREEN)?;
    ending.notices.into_iter().for_each(note);
    if let Some(LeftGame { game, .. }) = ending.last_game {
        if !game.is_over() {
            let (beasts, turns) = (count(game.beasts(), "beast"), count(game.turns(), "turn"));
            note(format_args!("The game is unfinished: {beasts} left after {turns}."));
        }
        writeln!(out, "{}", game.verdict())?;
    }
    Ok(Exit::Done)
}

fn context(options: &PlayOptions, files: &Files) -> Result<Context, Error> {
    let mut context = options.screen.context_with(files)?;
    context.speed = options.speed.unwrap_or(context.speed);
    context.skips_replays = options.skip;
    Ok(context)
}

fn refuse_moves(options: &PlayOptions, subject: &str) -> Result<(), Error> {
    if options.level.has_moves() {
        let what = format!("a move list is for one level, not for {subject}");
        let remedy = "name the level that the moves belong to, or pick it with `--level N`";
        return Err(Impossible.error(what, remedy));
    }
    Ok(())
}
