//! Follows the hero, and leans toward his aim. Points are in tiles.

use super::TILE;
use super::feel::CameraFeel;
use crate::shell::Viewport;
use crate::stage::motion::{Spring, approach};
use rules::hero::{Hero, MonsterDoing, MonsterView};
use rules::{Rect, Vec2};

/// However it leans or lags, the hero stays within this share of the way to the window's edge.
const TETHER: f32 = 0.62;

#[derive(Clone, Debug)]
pub struct Camera {
    feel: CameraFeel,
    before: Vec2,
    centre: Option<Vec2>,
    lean: Vec2,
    /// The height that he last stood at, or has since fallen to.
    footing: f32,
    jolt: Spring,
}

impl Camera {
    pub fn new(feel: CameraFeel) -> Self {
        Self {
            feel,
            before: Vec2::ZERO,
            centre: None,
            lean: Vec2::ZERO,
            footing: 0.0,
            jolt: Spring::default(),
        }
    }

    /// The next tick is a new shot, with no glide to it.
    pub fn cut(&mut self) {
        self.centre = None;
    }

    pub fn shake(&mut self, tiles: f32) {
        self.jolt.kick(tiles);
    }

    pub fn centre(&self, blend: f32) -> Vec2 {
        self.before.lerp(self.centre.unwrap_or(self.before), blend)
    }

    /// Reference pixels to a tile.
    pub fn scale(&self) -> f32 {
        self.feel.zoom * TILE
    }

    /// In reference pixels.
    pub fn on_screen(&self, at: Vec2, viewport: Viewport) -> Vec2 {
        viewport.whole().centre() + (at - self.centre(1.0)) * self.scale()
    }

    /// Down, while the monsters sleep. Then part of the way to a boss, or else to the height of the nearest monster.
    fn toward_the_foe(&self, game: &Hero, from: Vec2) -> Vec2 {
        let awake = || game.monsters().filter(MonsterView::is_present);
        if game.monsters().any(|it| it.doing == MonsterDoing::Asleep) {
            return from + Vec2::new(0.0, self.feel.survey);
        }
        let boss = awake().find(|it| it.is_boss);
        let nearest = awake()
            .map(|it| it.position)
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
        let foe = boss
            .map(|it| it.position - Vec2::new(0.0, 2.0))
            .or(nearest.map(|it| Vec2::new(from.x, it.y)));
        from.lerp(foe.unwrap_or(from), self.feel.attention)
    }

    /// The height that the top of the view has to reach, for a boss's head to clear the counters.
    fn over_the_boss(&self, game: &Hero) -> f32 {
        let boss = game.boss().filter(|it| it.doing != MonsterDoing::Asleep);
        boss.map_or(f32::INFINITY, |it| it.position.y - it.size.y - self.feel.headroom)
    }

    pub fn follow(&mut self, game: &Hero, viewport: Viewport, is_calm: bool) {
        let (hero, feel) = (game.hero(), self.feel);
        let lean = match hero.aim {
            _ if is_calm => Vec2::ZERO,
            Some(aim) => Vec2::new(aim.direction().x, 0.5 * aim.direction().y) * feel.lean,
            None => Vec2::new(f32::from(hero.facing) * feel.lead, 0.0),
        };
        self.lean = self.lean.lerp(lean, approach(0.0, 1.0, 2.5));
        // A jump does not lift the view, or the floor that he must land on would leave it.
        let is_new_footing = hero.is_grounded || self.centre.is_none();
        self.footing =
            if is_new_footing { hero.position.y } else { self.footing.max(hero.position.y) };
        let goal = self.toward_the_foe(game, Vec2::new(hero.position.x, self.footing))
            - Vec2::new(0.0, feel.rise)
            + self.lean;

        let half = viewport.whole().size() / (2.0 * self.scale());
        let goal = Vec2::new(goal.x, goal.y.min(self.over_the_boss(game) + half.y));
        let next = self.centre.map_or(goal, |at| {
            Vec2::new(approach(at.x, goal.x, feel.follow.x), approach(at.y, goal.y, feel.follow.y))
        });
        let next = Rect::from_centre(hero.position, half * (2.0 * TETHER)).nearest(next);
        let mut next = confined(next, game.arena().tiles.bounds(), half, feel);
        let jolt = self.jolt.tick();
        next.y += if is_calm { 0.0 } else { 0.3 * jolt };
        self.before = self.centre.replace(next).unwrap_or(next);
    }
}

/// The nearest middle for a view that shows nothing beside an arena, and little under it.
pub(super) fn confined(middle: Vec2, arena: Rect, half_view: Vec2, feel: CameraFeel) -> Vec2 {
    // The rim of the stone beyond an arena juts this far into it, in tiles.
    const RIM: f32 = 0.1;
    let spare = (arena.size().x / 2.0 - RIM - half_view.x).max(0.0);
    Vec2::new(
        middle.x.max(arena.centre().x - spare).min(arena.centre().x + spare),
        middle.y.min(arena.max.y + feel.footing - half_view.y),
    )
}
