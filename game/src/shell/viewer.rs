//! The controls of a recording that is being watched.

use super::kit::{Button, Cut, Screen, Text};
use super::menus::GAP;
use super::{Action, App, Opening, Run};
use crate::authoring::clock_time;
use crate::input::Key;
use rules::{TICKS_PER_SECOND, Tick};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
const SKIP: i64 = 5 * TICKS_PER_SECOND as i64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewerAction {
    PlayOrPause,
    /// Pauses, and moves by so many ticks.
    Step(i64),
    /// Moves by so many ticks, and plays on if it was playing.
    Skip(i64),
    /// To a share of the way through.
    Seek(f32),
    Slower,
    Faster,
}

pub(super) struct Viewer {
    is_paused: bool,
    speed: usize,
    /// Where it is to be by the end of the next tick.
    goal: Option<Tick>,
    /// Someone who has used a control wants the window left open at the end.
    pub is_handled: bool,
}

impl App {
    /// Gives the replay that is open its controls.
    pub fn watch(&mut self, is_paused: bool) {
        self.viewer =
            Some(Viewer { is_paused, speed: USUAL_SPEED, goal: None, is_handled: is_paused });
    }

    /// How many times faster than usual the ticks should come.
    pub fn speed(&self) -> f32 {
        self.viewer.as_ref().map_or(1.0, |viewer| SPEEDS[viewer.speed])
    }

    pub fn is_watch_over(&self) -> bool {
        self.is_over() && !self.viewer.as_ref().is_some_and(|viewer| viewer.is_handled)
    }

    pub(super) fn steer_viewer(&mut self, action: ViewerAction) {
        let Some((viewer, play)) = self.viewer.as_mut().zip(self.play.as_ref()) else { return };
        let (now, span) = (viewer.goal.unwrap_or(play.run().tick()).0, play.run().span());
        let (first, last) = (span.start().0, span.end().0);
        let within = |tick: u64| Some(Tick(tick.clamp(first, last)));
        viewer.is_handled = true;
        viewer.is_paused |= matches!(action, ViewerAction::Step(_));
        match action {
            ViewerAction::PlayOrPause => viewer.is_paused = !viewer.is_paused,
            ViewerAction::Step(by) | ViewerAction::Skip(by) => {
                viewer.goal = within(now.saturating_add_signed(by))
            }
            ViewerAction::Seek(share) => {
                viewer.goal = within(first + ((last - first) as f32 * share) as u64)
            }
            ViewerAction::Slower => viewer.speed = viewer.speed.saturating_sub(1),
            ViewerAction::Faster => viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1),
        }
    }

    /// Goes where the viewer has asked, and gives whether the game is to step in this tick. A game
    /// cannot be stepped back, so for any other move its rules alone are played again from the start.
    pub(super) fn follow_viewer(&mut self) -> bool {
        let Some(viewer) = &mut self.viewer else { return true };
        let (goal, is_paused) = (viewer.goal.take(), viewer.is_paused);
        let Some((now, session)) =
            self.play().map(|play| play.run().tick()).zip(self.session.as_ref())
        else {
            return false;
        };
        match goal.filter(|&goal| goal != now) {
            None => !is_paused && !self.is_over(),
            Some(goal) if goal == now.next() => true,
            Some(goal) => {
                let opening = Opening { skip_to: goal, ..session.opening.clone() };
                if let Err(error) = self.open(&opening) {
                    self.announce(error.to_string());
                }
                false
            }
        }
    }
}

impl Viewer {
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn lay_out(&self, screen: &mut Screen, run: &dyn Run) {
        use ViewerAction::{Faster, PlayOrPause, Seek, Skip, Slower, Step};
        let supplies = screen.supplies.clone();
        let words = &supplies.words.viewer;
        screen.begin_curtain(0.0);
        let height = screen.button_height();
        let mut bar = screen.viewport.safe().cut_bottom(2.0 * height + 3.0 * GAP + 16.0);
        screen.panel("panel/card", bar);
        bar = bar.inset(2.0 * GAP, GAP + 8.0);

        let (now, span) = (run.tick(), run.span());
        let (first, last) = (span.start().0, span.end().0);
        let mut top = bar.cut_top(height);
        let status = match run.mismatches().last() {
            Some(mismatch) if run.is_over() => mismatch.to_string(),
            _ => words.status.with(&[
                ("time", &clock_time(now)),
                ("tick", &now),
                ("last", &last),
                ("speed", &SPEEDS[self.speed]),
            ]),
        };
        screen.text(&status, top.cut_right(470.0), Text::NOTE.in_colour("ink"));
        let share = (now.0 - first) as f32 / (last - first).max(1) as f32;
        screen.slider(words.seek.text(), "", share, |share| Action::Viewer(Seek(share)), top);

        let toggle = if self.is_paused { &words.play } else { &words.pause };
        let buttons: [(_, _, &'static [Key]); 7] = [
            (&words.skip_back, Skip(-SKIP), &[Key::A]),
            (&words.step_back, Step(-1), &[Key::Q]),
            (toggle, PlayOrPause, &[Key::Space]),
            (&words.step, Step(1), &[Key::E]),
            (&words.skip, Skip(SKIP), &[Key::D]),
            (&words.slower, Slower, &[Key::S]),
            (&words.faster, Faster, &[Key::W]),
        ];
        for ((label, action, keys), rect) in
            buttons.into_iter().zip(bar.cut_bottom(height).columns::<7>(GAP))
        {
            screen.button(Button::new(label.text(), Action::Viewer(action)).shortcuts(keys), rect);
        }
    }
}
