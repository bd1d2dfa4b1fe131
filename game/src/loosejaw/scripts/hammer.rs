use super::Turn;
use crate::fields::*;
use crate::stage::motion::{Spring, approach};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::loosejaw::Event;
use rules::{Game, Vec2};

/// How far it is drawn back for a blow, in radians.
const RAISED: f32 = -0.35;
/// How long it stays by a nail.
const LINGER_TICKS: u32 = 22;

/// This Ground is the hammer, head up, in its box. A touch on it takes it out or puts it away.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5be1f0a4-92c7-4d3e-a6b8-17c40d9e2f05")]
#[visit(optional)]
pub struct Hammer {
    /// How quickly it flies to a nail.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 1.0, tag = "a second")]
    pub haste: InheritableVariable<f32>,
    /// How the designer turned it.
    #[reflect(hidden)]
    #[visit(skip)]
    rest: Option<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    at: Option<Vec2>,
    /// Where it struck last.
    #[reflect(hidden)]
    #[visit(skip)]
    nail: Option<Vec2>,
    #[reflect(hidden)]
    #[visit(skip)]
    swing: Spring,
}

impl Default for Hammer {
    fn default() -> Self {
        Self {
            haste: 22.0.into(),
            rest: Default::default(),
            at: Default::default(),
            nail: Default::default(),
            swing: Default::default(),
        }
    }
}

impl ScriptTrait for Hammer {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Hammer {
    fn animate(&mut self, turn: &mut Turn) {
        let play = turn.play;
        let (game, home) = (play.game(), play.bench.toolbox(play.comfort.left_handed));
        let rest = *self.rest.get_or_insert(turn.place().turn);
        let side = if play.comfort.left_handed { -1.0 } else { 1.0 };
        for event in &play.events {
            if let Event::Selected { piece, .. } = *event {
                self.nail =
                    play.planks.area(piece, &play.bench).map(|area| area.centre()).or(self.nail);
                self.swing.kick(-1.1);
            }
        }
        // It goes back over its box after each blow, so as not to hide the next piece.
        let swing = self.swing.tick();
        self.nail = self
            .nail
            .filter(|_| play.ticks_since_blow < LINGER_TICKS && !play.comfort.reduce_motion);
        let (goal, lean) = match (game.state().hammer_out, self.nail) {
            (false, _) => (home.centre(), rest),
            (true, Some(nail)) => (
                nail + Vec2::new(0.42 * home.size().y * side, -20.0),
                (RAISED * 2.0 + swing) * side,
            ),
            (true, None) => (home.centre() - Vec2::new(0.0, 0.42 * home.size().y), RAISED * side),
        };
        let share = if play.comfort.reduce_motion { 1.0 } else { approach(0.0, 1.0, *self.haste) };
        let at = *self.at.insert(self.at.unwrap_or(goal).lerp(goal, share));
        turn.stand(at, lean);
    }
}
