//! Waiting for the keyboard, the other threads and a hang-up, all at once.
//!
//! Crossterm's reader is not used. It cannot be woken, so it would need a thread of its own, and
//! passing each key on from there takes longer than drawing its frame. It also spins for ever on a
//! terminal that has closed.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::mem;
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::{Wake, Waker};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::decoder::Decoder;
use crate::tui::terminal::Message;

pub struct Inbox {
    keyboard: File,
    decoder: Decoder,
    /// Whether the last read took all that was waiting, and nobody has been told so yet.
    is_drained: bool,
    messages: Receiver<Message>,
    /// A byte arrives here after each message.
    bell: UnixStream,
    courier: Arc<Courier>,
}

/// How another thread reaches the main one.
pub struct Courier {
    messages: Sender<Message>,
    bell: UnixStream,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let (bell, pull) = UnixStream::pair()?;
        pull.set_nonblocking(true)?;
        let courier = Arc::new(Courier { messages: sender, bell: pull });
        super::watch_signals(courier.clone())?;
        Ok(Self {
            keyboard: keyboard()?,
            decoder: Decoder::default(),
            is_drained: false,
            messages,
            bell,
            courier,
        })
    }

    pub fn waker(&self) -> Waker {
        self.courier.clone().into()
    }

    /// Keys are left alone unless it `has_keyboard`, since they are then the shell's.
    pub fn receive(
        &mut self,
        deadline: Option<Instant>,
        has_keyboard: bool,
    ) -> io::Result<Option<Message>> {
        let mut buffer = [0; 1024];
        loop {
            if let Some(message) = self
                .messages
                .try_recv()
                .ok()
                .or_else(|| self.decoder.next_event().map(Message::Input))
            {
                return Ok(Some(message));
            }
            let timeout =
                deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            // Asking again so soon would only put off the frame.
            if mem::take(&mut self.is_drained) && timeout == Some(Duration::ZERO) {
                return Ok(None);
            }
            let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
            let wanted = if has_keyboard { PollFlags::IN } else { PollFlags::empty() };
            let mut sources =
                [PollFd::new(&self.keyboard, wanted), PollFd::new(&self.bell, PollFlags::IN)];
            match poll(&mut sources, timeout.as_ref()) {
                Ok(0) => return Ok(None),
                Ok(_) | Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
            let [keyboard, bell] = sources.map(|source| source.revents());
            if !bell.is_empty() {
                _ = self.bell.read(&mut buffer);
            }
            if keyboard.contains(PollFlags::IN) {
                self.read_keys(&mut buffer)?;
            } else if !keyboard.is_empty() {
                return Err(ErrorKind::BrokenPipe.into());
            }
        }
    }

    fn read_keys(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        match self.keyboard.read(buffer) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(length) => {
                let has_more =
                    || rustix::io::ioctl_fionread(&self.keyboard).is_ok_and(|waiting| waiting > 0);
                self.is_drained = length < buffer.len() || !has_more();
                self.decoder.feed(&buffer[..length], !self.is_drained);
            }
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

impl Courier {
    /// Returns whether the main thread is still listening.
    pub fn send(&self, message: Message) -> bool {
        let is_sent = self.messages.send(message).is_ok();
        // A bell that is full has been rung already.
        _ = (&self.bell).write(&[0]);
        is_sent
    }
}

impl Wake for Courier {
    fn wake(self: Arc<Self>) {
        self.send(Message::Wake);
    }
}

/// Standard input, or the terminal itself if a level was piped in. It is opened by its own name,
/// since some systems cannot poll `/dev/tty`.
fn keyboard() -> io::Result<File> {
    if io::stdin().is_terminal() {
        return io::stdin().as_fd().try_clone_to_owned().map(File::from);
    }
    let name = rustix::termios::ttyname(io::stdout(), Vec::new())?;
    File::open(OsStr::from_bytes(name.as_bytes())).or_else(|_| File::open("/dev/tty"))
}
