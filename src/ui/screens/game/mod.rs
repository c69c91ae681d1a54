//! The game screen: it maps keys to the operations of its parts.

mod ending;
mod file;
mod hints;
mod marks;
mod messages;
mod onward;
mod panel;
mod playback;
mod rival;
mod scene;
mod sealing;
mod stage;
mod study;
mod timeline;
mod view;

use super::{Share, rules_help};
use crate::model::play::{HintRequest, LeftGame, Mode, Session};
use crate::model::share::Subject;
use crate::model::source::{Address, Script};
use crate::model::store::Credit;
use crate::rules::level::parse_moves;
use crate::rules::sim::Status;
use crate::ui::prelude::*;
use file::FollowedFile;
use hints::Hints;
use onward::{Next, Onward};
use rival::Rival;
use scene::Scene;
use stage::Stage;

pub struct GameScreen {
    stage: Stage,
    file: FollowedFile,
    onward: Onward,
    rival: Rival,
    camera: Camera,
}

impl GameScreen {
    pub fn new(session: Session, context: &Context) -> Self {
        Self {
            file: FollowedFile::new(session.origin(), context),
            stage: Stage::new(session, context),
            onward: Onward::default(),
            rival: Rival::default(),
            camera: Camera::default(),
        }
    }

    pub fn open(origin: Origin, script: Script, context: &Context) -> Result<Self, Error> {
        let level = script.load(&origin, &context.store.files)?;
        Ok(Self::new(Session::new(level, origin, script, &context.store), context))
    }

    /// A win leads to `after_win`, which a hint calls `purpose`.
    pub fn then(
        self,
        purpose: &'static str,
        after_win: impl Fn(&Context) -> Request + 'static,
    ) -> Self {
        Self { onward: Onward::Chosen(purpose, Box::new(after_win)), ..self }
    }

    /// For a game that the calendar opened, where a win would otherwise open another.
    pub fn then_back(self) -> Self {
        let purpose = self.onward.label(&self.stage.session).unwrap_or("back");
        self.then(purpose, |_| Request::Back)
    }

    /// With this notice in place of the one that it opens with.
    pub fn with_notice(mut self, notice: Option<String>) -> Self {
        self.stage.notice = notice.or(self.stage.notice);
        self
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Handled {
        let (keys, stage) = (context.keys(), &mut self.stage);
        let (action, replay) = (keys.action::<InPlay>(key), keys.action::<InReplay>(key));
        let goes_back = matches!(action, Some(InPlay::Undo | InPlay::Restart))
            || matches!(replay, Some(InReplay::StepBack | InReplay::ToStart));
        if stage.session.history().is_seeking() && !goes_back {
            return Ok(Request::Pass);
        }
        stage.notice = None;
        if stage.session.sealing().line().is_some() {
            return Ok(sealing::on_key(key, stage, context));
        }
        // A key that cancels has done its job, unless it is one for leaving the program.
        if stage.cancel() && !matches!(keys.action(key), Some(Anywhere::Quit | Anywhere::Suspend)) {
            return Ok(Request::Stay);
        }
        match (action, replay) {
            _ if stage.session.game().status() == Status::Won && keys.confirms(key) => {
                self.go_on(context)
            }
            // The key that starts a play-test also ends it.
            (Some(InPlay::Reload | InPlay::Edit), _) if stage.session.mode() != Mode::Normal => {
                Ok(Request::Back)
            }
            (Some(action), _) => self.act(action, context),
            (_, Some(action)) => {
                stage.control_replay(action, context);
                Ok(Request::Stay)
            }
            (None, None) => match (keys.action(key), keys.action(key)) {
                (Some(action), _) => self.study(action, context),
                (_, Some(InList::WatchBest)) => Ok(self.watch_best(context)),
                _ => Ok(Request::Pass),
            },
        }
    }

    fn act(&mut self, action: InPlay, context: &mut Context) -> Handled {
        let stage = &mut self.stage;
        let is_won = stage.session.game().status() == Status::Won;
        match action {
            InPlay::Move(next) => stage.play(next, context),
            InPlay::Undo => stage.interrupt().undo(),
            InPlay::Redo => stage.redo(context),
            InPlay::Restart => stage.interrupt().restart(),
            InPlay::Seal => sealing::begin(stage, context.keys()),
            InPlay::Hint if self.rival.is_hiding(&stage.session) => {
                stage.notice = Some(rival::nudge(&mut stage.session, context.keys()))
            }
            InPlay::Solution if self.rival.is_hiding(&stage.session) && !is_won => {
                stage.interrupt();
                return rival::warning().ask(|game: &mut Self, gives_up, context| {
                    if gives_up { game.race(context) } else { Ok(Request::Stay) }
                });
            }
            InPlay::Solution if stage.session.level().challenge().is_some() => {
                return self.race(context);
            }
            InPlay::Hint => stage.ask(HintRequest::Hint, context),
            InPlay::Solution
                if stage.session.mode() == Mode::Normal && !stage.session.game().is_over() =>
            {
                stage.interrupt();
                return Hints::warning().ask(|game: &mut Self, watches, context| {
                    if watches {
                        game.stage.ask(HintRequest::Solution, context);
                    }
                    Ok(Request::Stay)
                });
            }
            InPlay::Solution => stage.ask(HintRequest::Solution, context),
            InPlay::ShowFatal => stage.notice = marks::switch_fatal(context)?,
            InPlay::ShowMarks => stage.notice = marks::switch_intents(context)?,
            InPlay::Save => {
                stage.say(format!("Saved {}", text::shown(stage.session.save_recording()?)))
            }
            InPlay::Reload => file::reload(stage, context)?,
            InPlay::Edit => return Ok(Request::Go(Link::Editor(stage.session.origin().clone()))),
            InPlay::Share => {
                let subject = Subject::of(stage.interrupt(), &context.store);
                return Ok(Request::open(Share::new(subject, context)));
            }
        }
        Ok(Request::Stay)
    }

    fn study(&mut self, action: InStudy, context: &Context) -> Handled {
        self.stage.interrupt();
        let Stage { session, study, hints, notice, .. } = &mut self.stage;
        study.update(session, context);
        match action {
            InStudy::NextCrush => *notice = study.next_crush(session),
            InStudy::PreviousCrush => *notice = study.previous_crush(session),
            InStudy::SwitchLine => *notice = study.switch_line(session, context),
            InStudy::LastChance => hints.ask_for_last_chance(session, context),
            InStudy::GoToTurn => {
                let go = |game: &mut Self, typed: String, _: &mut Context| {
                    study::go_to_turn(&typed, &mut game.stage.session).map(|()| Request::Stay)
                };
                return Prompt::line("Go to a turn", "Which turn?", Field::default(), go);
            }
        }
        Ok(Request::Stay)
    }

    /// Over this game, which stays as it is.
    fn watch_best(&mut self, context: &Context) -> Request {
        let session = self.stage.interrupt();
        let Some(best) = context.store.win(session.level(), Credit::Own) else {
            self.stage.say("You have no best on this level yet.");
            return Request::Stay;
        };
        if session.is_watching() && best.moves() == session.level().moves() {
            session.restart_replay();
            self.stage.playback.play(&self.stage.session, context);
            return Request::Stay;
        }
        let script = Script::Instead(best.moves().to_vec());
        let replay = Session::new(best, session.origin().clone(), script, &context.store);
        Request::open(Self::new(replay, context).then("your game", |_| Request::Back))
    }

    fn race(&mut self, context: &Context) -> Handled {
        Ok(self.rival.race(self.stage.interrupt(), context).unwrap_or(Request::Stay))
    }

    fn go_on(&mut self, context: &Context) -> Handled {
        if self.rival.awaits_race(&self.stage.session) {
            return self.race(context);
        }
        match self.onward.next(&mut self.stage.session, Self::new, context) {
            Next::Screen(request) => Ok(request),
            Next::Level(next, fault) => {
                if let Some(next) = next {
                    *self = Self::new(*next, context);
                }
                fault.map_or(Ok(Request::Stay), Err)
            }
        }
    }

    /// A pasted move list replays from the current position. A pasted level opens over this one.
    fn on_paste(&mut self, text: &str, context: &Context) -> Handled {
        self.stage.hints.cancel();
        match parse_moves(text) {
            Ok(moves) if moves.is_empty() || self.stage.session.history().is_seeking() => {}
            Ok(_) if self.stage.session.sealing().line().is_some() => {
                self.stage.say("A sealed line is typed, not pasted.")
            }
            Ok(moves) => self.stage.replay(&moves, context),
            Err(_) if Origin::of_paste(text, &context.store.files).is_some() => {
                self.stage.interrupt();
                return Ok(Request::Go(Link::Paste(text.to_owned())));
            }
            Err(error) => return Err(error.in_file("the pasted moves")),
        }
        Ok(Request::Stay)
    }

    fn layout(&self, window: Rect, ui: Ui<'_>) -> MapLayout {
        let board = self.stage.session.game().board();
        MapLayout::puzzle(window, ui, board.grid(), board.player(), self.camera)
    }
}

impl Screen for GameScreen {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) => return self.on_key(key, context),
            Message::Paste(text) => return self.on_paste(text, context),
            Message::Back if self.stage.session.sealing().line().is_some() => {
                self.stage.session.sealer().leave()
            }
            Message::Help => {
                let session = &self.stage.session;
                let level = session.level().note().map(|note| (session.title(), note.to_owned()));
                return Ok(Request::open(rules_help(level)));
            }
            Message::Tick => {
                if let Some(race) = self.rival.opening(&mut self.stage.session, context) {
                    return Ok(race);
                }
                self.file.tick(&mut self.stage, context);
                self.stage.tick(context);
            }
            Message::Layout(window) => {
                self.camera = self.layout(window, Ui::of(context)).map.camera()
            }
            Message::Returned(_) => file::catch_up(&mut self.stage, context),
            Message::Store => self.stage.session.store_if_due(),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        let Stage { session, playback, .. } = &self.stage;
        let deadlines = playback.deadlines(session).into_iter().chain([self.file.deadline()]);
        Needs {
            is_game: true,
            is_won: session.game().status() == Status::Won,
            map_width: Some(session.game().board().grid().width()),
            is_busy: session.history().is_seeking(),
            has_unstored_work: session.has_unstored_work(),
            ..Needs::earliest(deadlines)
        }
    }

    fn played(&self) -> Option<LeftGame> {
        Some(self.stage.session.played())
    }

    fn address(&self) -> Option<Address> {
        self.stage.session.address()
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let session = &self.stage.session;
        let race = self.rival.awaits_race(session).then_some("the race");
        let scene = Scene::of(&self.stage, race.or(self.onward.label(session)), ui);
        view::draw(frame, &scene, self.layout(frame.area(), ui));
    }
}
