use std::cell::RefCell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::model::film::Film;
use crate::model::source::Origin;
use crate::rules::arcade::{Action, TICKS_PER_SECOND};
use crate::rules::sim::{Direction, Seat};
use crate::search::generator::Generator;
use crate::search::generator::daily::DailyRoom;
use crate::search::generator::field::{Difficulty, Recipe, Size};
use crate::search::solver::{OneThread, Solver};
use crate::testing::{ManualJobs, SteppingClock, ambush, arcade_in, arcade_rules, disk};
use crate::{Level, Move};

#[test]
fn every_kind_of_job_stops_when_it_is_cancelled_and_gives_no_answer() {
    let start = || Level::load("benches/fields/field-16-1.txt").unwrap().start();
    let safe = || "######\n#O~#H#\n######".parse::<Level>().unwrap();
    let (time, waits) = (Duration::MAX, vec![Move::Wait; 1000]);
    let recipe = Recipe { size: Size::CLASSIC, beasts: 16, difficulty: Difficulty::Hard, seed: 1 };
    let mut recorded = arcade_in("O #H#/#####", arcade_rules());
    recorded.act(Seat::ALL[0], Action::Step(Direction::Right));
    recorded.wait_until(1000 * TICKS_PER_SECOND);
    let recording = || Origin::Pasted(recorded.recording().to_toml().into());
    let strip = "1 2 1 1 3 1 0 1 ".repeat(8).parse().unwrap();
    let requests = [
        JobRequest::Solve { start: start(), time, uses_one_thread: false },
        JobRequest::Hint { start: start(), played: Vec::new(), solution: None, time },
        JobRequest::LastChance { start: start(), line: Vec::new(), time },
        JobRequest::Follow { start: safe().start(), line: waits.clone() },
        JobRequest::Crease { strip, time },
        JobRequest::DailyRoom(DailyRoom::plain(date(2020, 12, 27))),
        JobRequest::RandomLevel(Generator { deals_rooms: true, recipe }),
        JobRequest::RandomLevel(Generator { deals_rooms: false, recipe }),
        JobRequest::Open(recording()),
        JobRequest::OpenAny(recording()),
        JobRequest::Replay(recorded.recording().clone()),
        JobRequest::Gif(Film::Level(String::new(), safe().with_moves(waits).into())),
    ];
    for (index, request) in requests.into_iter().enumerate() {
        let asked = AtomicUsize::new(0);
        let is_cancelled = &|| asked.fetch_add(1, Ordering::Relaxed) >= 2;
        let solver = Solver { clock: &SteppingClock::default(), threads: &OneThread, is_cancelled };
        request.run(solver, &disk(), |news| {
            assert!(matches!(news, JobNews::Percent(_)), "job {index}")
        });
        // One that never heard a yes during its work would have asked at most three times.
        assert!((4..10).contains(&asked.into_inner()), "job {index}");
    }
}

#[test]
fn a_gif_tells_each_step_of_its_progress_once() {
    let told = RefCell::new(Vec::new());
    let request = || JobRequest::Gif(Film::Level(String::new(), ambush("WRD").into()));
    request().run(Solver::SYSTEM, &disk(), |news| match news {
        JobNews::Percent(percent) => told.borrow_mut().push(percent),
        JobNews::Done(_) => {}
    });
    let told = told.into_inner();
    assert!(told.is_sorted_by(|earlier, later| earlier < later), "{told:?}");

    let jobs = ManualJobs::default();
    let mut job = Job::start(&jobs, request(), JobAnswer::try_as_gif);
    assert!(job.get().is_none() && jobs.finish_latest());
    assert!(job.take().unwrap().unwrap().starts_with(b"GIF89a"));
    assert_eq!(Some(&job.percent()), told.last());
}
