//! Times ten years of daily rooms and twists, and checks that no plain room of 2027 has changed.

use std::error::Error;
use std::hash::Hasher;
use std::process::Command;
use std::time::{Duration, Instant};

use beast::Level;
use fnv::FnvHasher;
use jiff::ToSpan;
use jiff::civil::date;

/// FNV-1a of all the plain maps of 2027. They are promised for good.
const PROMISED: u64 = 0xad7a_e0e6_4f4d_411e;

pub fn measure() -> Result<String, Box<dyn Error>> {
    let (mut hasher, mut times) = (FnvHasher::default(), Vec::new());
    for day in date(2027, 1, 1).series(1.day()).take_while(|day| day.year() <= 2036) {
        for flags in [&["--print"][..], &["--print", "--twist"]] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_beast"));
            let started = Instant::now();
            let printed = command.args(["daily", &day.to_string()]).args(flags).output()?.stdout;
            times.push(started.elapsed());
            let level: Level = String::from_utf8(printed)?.parse()?;
            if day.year() == 2027 && !flags.contains(&"--twist") {
                hasher.write(level.start().to_string().as_bytes());
            }
        }
    }
    assert_eq!(hasher.finish(), PROMISED, "a daily room has changed");
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let worst = times.into_iter().max().unwrap_or_default();
    Ok(format!("A room or a twist of 2027 to 2036: {mean:.0?} on average, {worst:.0?} at worst"))
}
