//! A program in a pseudo-terminal of 80 × 24, and what Linux says it uses.

use std::fs;
use std::io::{Read, Write};
use std::thread::sleep;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::{Outcome, binary};

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// Between two keys, so that each finds the program asleep as a person's would.
const KEY_GAP: Duration = Duration::from_millis(2);

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    output: Box<dyn Read + Send>,
    keyboard: Box<dyn Write + Send>,
    /// What ends the answer to a key.
    end: &'static [u8],
    /// From its start to its first frame.
    pub opening: Duration,
    _home: TempDir,
}

pub struct Answer {
    pub time: Duration,
    pub bytes: usize,
}

impl Session {
    /// After its first frame.
    pub fn beast(args: &[&str]) -> Outcome<Self> {
        let mut command = CommandBuilder::new(binary());
        command.args(args);
        Self::start(command, END_OF_FRAME)
    }

    /// `cat` in raw mode, which answers `.` with `.`.
    pub fn cat() -> Outcome<Self> {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", "stty raw -echo; printf .; exec cat"]);
        Self::start(command, b".")
    }

    fn start(mut command: CommandBuilder, end: &'static [u8]) -> Outcome<Self> {
        let home = TempDir::new()?;
        command.env("BEAST_HOME", home.path());
        command.env("LC_ALL", "C.UTF-8");
        let pty = native_pty_system().openpty(PtySize::default())?;
        let started = Instant::now();
        let child = pty.slave.spawn_command(command)?;
        let (output, keyboard) = (pty.master.try_clone_reader()?, pty.master.take_writer()?);
        let opening = Duration::ZERO;
        let mut session = Self { child, output, keyboard, end, opening, _home: home };
        session.next_answer()?;
        session.opening = started.elapsed();
        Ok(session)
    }

    /// From writing the key to reading the last byte of the frame.
    pub fn press(&mut self, key: &str) -> Outcome<Answer> {
        sleep(KEY_GAP);
        let started = Instant::now();
        self.keyboard.write_all(key.as_bytes())?;
        let bytes = self.next_answer()?.len();
        Ok(Answer { time: started.elapsed(), bytes })
    }

    /// Presses a key and reads frames until one holds `cue`.
    pub fn press_until(&mut self, key: &str, cue: &str) -> Outcome<Duration> {
        let started = Instant::now();
        self.keyboard.write_all(key.as_bytes())?;
        while !String::from_utf8_lossy(&self.next_answer()?).contains(cue) {}
        Ok(started.elapsed())
    }

    fn next_answer(&mut self) -> Outcome<Vec<u8>> {
        let (mut answer, mut buffer) = (Vec::new(), [0; 4096]);
        while !answer.ends_with(self.end) {
            match self.output.read(&mut buffer)? {
                0 => return Err("the program ended".into()),
                length => answer.extend(&buffer[..length]),
            }
        }
        Ok(answer)
    }

    pub fn peak_memory_in_kib(&self) -> Outcome<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id()?))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
        Ok(line.trim().trim_end_matches(" kB").parse()?)
    }

    /// Over all its threads: the time on a core, and how often one was put on a core.
    pub fn usage(&self) -> Outcome<(Duration, u64)> {
        let (mut time, mut wakes) = (Duration::ZERO, 0);
        for thread in fs::read_dir(format!("/proc/{}/task", self.id()?))? {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            let figures =
                figures.split_whitespace().map(str::parse).collect::<Result<Vec<u64>, _>>()?;
            let [running, _waiting, slices] = figures[..] else {
                return Err("odd schedstat".into());
            };
            time += Duration::from_nanos(running);
            wakes += slices;
        }
        Ok((time, wakes))
    }

    fn id(&self) -> Outcome<u32> {
        Ok(self.child.process_id().ok_or("the program has no process")?)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
