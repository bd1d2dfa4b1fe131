//! Where the caption goes: under the counters, or along the bottom if that would hide someone.

use super::camera::Camera;
use crate::shell::Viewport;
use crate::shell::kit::Cut;
use rules::hero::{Hero, MonsterDoing};
use rules::{Game, Rect, Vec2};

/// In reference pixels: the longest caption, and the room that the counters take over it.
const SIZE: Vec2 = Vec2::new(960.0, 76.0);
const COUNTERS: f32 = 88.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CaptionPlace {
    #[default]
    High,
    Low,
}

impl CaptionPlace {
    /// The strip that it is in the middle of.
    pub fn strip(self, viewport: Viewport) -> Rect {
        let mut room = viewport.safe();
        room.cut_top(COUNTERS);
        if self == Self::High { room.cut_top(SIZE.y) } else { room.cut_bottom(SIZE.y) }
    }

    /// It moves only when it must, and stays there, so that it can be read.
    pub fn keep_clear(&mut self, game: &Hero, camera: &Camera, viewport: Viewport) {
        let monsters = game
            .monsters()
            .filter(|it| !matches!(it.doing, MonsterDoing::Absent | MonsterDoing::Dead))
            .map(|it| (it.position, game.arena().monsters[it.index].kind.size));
        let bodies: Vec<Rect> = monsters
            .chain([(game.hero().position, game.level().hero.size)])
            .map(|(feet, size)| {
                let middle = camera.on_screen(feet - Vec2::new(0.0, size.y / 2.0), viewport);
                Rect::from_centre(middle, size * camera.scale())
            })
            .collect();
        let hides_someone = |place: Self| {
            let caption = Rect::from_centre(place.strip(viewport).centre(), SIZE);
            bodies.iter().any(|body| body.overlaps(caption))
        };
        let other = if *self == Self::High { Self::Low } else { Self::High };
        if hides_someone(*self) && !hides_someone(other) {
            *self = other;
        }
    }
}
