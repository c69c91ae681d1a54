//! Copying: to the desktop's clipboard, to tmux's buffer, or else through the terminal.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use crossterm::Command as _;
use crossterm::clipboard::CopyToClipboard;

use super::blocking::Blocking;
use crate::ui::host::Copied;

/// With this argument, the program runs [`hold`] and nothing else.
pub const HOLD_ARGUMENT: &str = "--hold-clipboard";
/// A display or a tmux that has not answered by then is stuck, and the game goes on without it.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(2);
/// How often [`hold`] looks whether it is still needed.
const HOLD_INTERVAL: Duration = Duration::from_secs(10);
/// GNU screen prints whatever part of a sequence does not fit its buffer of 256 bytes or more.
const SCREEN_PIECE: usize = 200;

#[derive(Default)]
pub struct Clipboard {
    /// Each text is printed on leaving, in case it did not reach the player. The latest is last.
    copied: Vec<String>,
    /// The process that holds the latest text.
    holder: Option<Child>,
}

impl Clipboard {
    pub fn copy(&mut self, text: &str) -> Copied {
        self.copied.retain(|earlier| earlier != text);
        self.copied.push(text.to_owned());
        // Over SSH, this computer's desktop is not the player's.
        let is_on_desktop = !is_set("SSH_CONNECTION") && self.copy_to_desktop(text).is_some();
        let is_in_tmux = is_set("TMUX") && copy_to_tmux(text).is_some();
        match (is_on_desktop, is_in_tmux) {
            (true, _) => Copied::ToDesktop,
            (false, true) => Copied::ToTmux,
            (false, false) => {
                // If the terminal has gone, the next frame finds that out.
                _ = ask_terminal(text);
                Copied::Unconfirmed
            }
        }
    }

    pub fn all(&self) -> &[String] {
        &self.copied
    }

    fn copy_to_desktop(&mut self, text: &str) -> Option<()> {
        if cfg!(any(windows, target_os = "macos")) {
            return arboard::Clipboard::new().ok()?.set_text(text).ok();
        }
        let mut program = Command::new(env::current_exe().ok()?);
        let holder = hand_over(text, program.arg(HOLD_ARGUMENT).current_dir("/"))?;
        self.holder.replace(holder).into_iter().for_each(end);
        Some(())
    }
}

/// On X11 and Wayland, a copied text lasts only as long as the process that copied it. So this
/// process copies its input and stays, until something else is copied or the desktop closes.
pub fn hold() -> Option<()> {
    // Closing the terminal must not end it.
    #[cfg(unix)]
    rustix::process::setsid().ok()?;
    let text = io::read_to_string(io::stdin()).ok()?;
    let mut clipboard = arboard::Clipboard::new().ok()?;
    clipboard.set_text(&text).ok()?;
    let mut is_held = || clipboard.get_text().is_ok_and(|held| held == text);
    is_held().then(|| writeln!(io::stdout(), "copied"))?.ok()?;
    // Arboard's own way to wait never returns if the desktop closes.
    while is_held() {
        thread::sleep(HOLD_INTERVAL);
    }
    Some(())
}

/// By default tmux ignores OSC 52 from a program. With `-w`, it sends its own to the terminal.
fn copy_to_tmux(text: &str) -> Option<()> {
    let arguments = ["load-buffer", "-w", "-", ";", "display-message", "-p", "copied"];
    hand_over(text, Command::new("tmux").args(arguments)).map(end)
}

/// Starts a program that reads `text`, and prints something only once it has copied it.
fn hand_over(text: &str, program: &mut Command) -> Option<Child> {
    program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = program.spawn().ok()?;
    let (mut input, mut output) = child.stdin.take().zip(child.stdout.take())?;
    let (text, (sender, answer)) = (text.to_owned(), mpsc::channel());
    _ = thread::Builder::new().name("copy".into()).spawn(move || {
        let written = input.write_all(text.as_bytes());
        drop(input);
        if written.and_then(|()| output.read_exact(&mut [0])).is_ok() {
            _ = sender.send(());
        }
    });
    if answer.recv_timeout(ANSWER_TIMEOUT).is_ok() {
        return Some(child);
    }
    end(child);
    None
}

fn end(mut child: Child) {
    _ = child.kill().and_then(|()| child.wait());
}

/// Sends OSC 52. The terminal does not say whether it obeys.
fn ask_terminal(text: &str) -> io::Result<()> {
    let mut request = String::new();
    CopyToClipboard::to_clipboard_from(text).write_ansi(&mut request).map_err(io::Error::other)?;
    // Only `TERM` crosses SSH, and only `STY` is left where `.screenrc` names another terminal.
    let is_in_screen = is_set("STY") || env::var("TERM").is_ok_and(|it| it.starts_with("screen"));
    let mut terminal = Blocking(io::stdout());
    terminal.write_all(&if is_in_screen { through_screen(&request) } else { request.into() })?;
    terminal.flush()
}

/// GNU screen ignores OSC 52, but passes on the contents of each device control string.
fn through_screen(request: &str) -> Vec<u8> {
    // The usual terminator would end screen's string, and a bell does as well for the terminal.
    let request = request.replace("\x1b\\", "\x07");
    let pieces = request.as_bytes().chunks(SCREEN_PIECE);
    pieces.flat_map(|piece| [b"\x1bP", piece, b"\x1b\\"].concat()).collect()
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
