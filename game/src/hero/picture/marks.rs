//! What tells the player something: countdowns, warnings and the flight of a throw.

use super::Frame;
use crate::hero::TILE;
use crate::hero::tracks::Mover;
use crate::shell::kit::Cut;
use crate::stage::motion::{between, smooth};
use crate::stage::{Act, Easel, Puppet, faded};
use fyrox::core::color::Color;
use rules::hero::{Aim, Cell, Impact, MonsterDoing, TentacleView, Tile};
use rules::{Rect, Vec2};

const OMEN: &str = "cthulhu/omen";
/// Ticks of flight between two dots of a preview.
const DOT_EVERY: usize = 2;
/// How far down the view the counters and a big timer reach, in game units.
const COUNTERS: f32 = 150.0;

pub fn monsters(frame: Frame, easel: &mut Easel) {
    let game = frame.play.game();
    for (view, monster) in game.monsters().zip(&game.arena().monsters) {
        let feet = frame.place(Mover::Monster(view.index), view.position);
        let over = feet - Vec2::new(0.0, view.size.y * TILE + 46.0);
        let clock = frame.clock(view.index as u32);
        match view.doing {
            MonsterDoing::Absent | MonsterDoing::Dead => continue,
            MonsterDoing::Asleep => easel.put(
                "pow/zzz",
                over + Vec2::new(30.0, 5.0 * (clock * 2.0).sin()),
                0.7,
                0.0,
                Color::WHITE,
            ),
            MonsterDoing::Emerging(share) | MonsterDoing::Sinking(share) => {
                // It comes and goes through a pool of slime, since its floor may be only a plank.
                let pool = 1.6 * view.size.x * TILE / easel.size_of(OMEN).x;
                let spread = smooth(6.0 * share.min(1.0 - share));
                let act = Act { squash: Vec2::new(pool, pool.sqrt()) * spread, ..Act::default() };
                let below = Cell::at(view.position + Vec2::new(0.0, 0.5));
                if game.arena().tiles.get(below) != Tile::Ooze {
                    easel.puppet(Puppet { act, time: clock, ..Puppet::new(OMEN, feet) });
                }
                if matches!(view.doing, MonsterDoing::Emerging(_)) {
                    easel.put("pow/alert", over, 0.8, 0.0, Color::WHITE);
                }
            }
            MonsterDoing::Eating { remaining, total, .. } => {
                // A boss's head may be under the counters.
                let clear = (easel.view.seen().min.y + COUNTERS).min(feet.y);
                let (size, over) = match view.is_boss {
                    true => (1.6, Vec2::new(over.x, over.y.max(clear))),
                    false => (1.0, over),
                };
                easel.put("pow/timer", over, size, 0.0, Color::WHITE);
                easel.wedge(over, 23.0 * size, remaining.0 / total.0, easel.art.colour("berry"));
            }
            _ => {}
        }
        if let Some(share) = view.chant {
            easel.put(
                "pow/chant",
                over,
                0.4 + 0.7 * share,
                0.2 * (clock * 6.0).sin(),
                Color::WHITE,
            );
        }
        // A boss's are at the top of the screen.
        if monster.kind.hits > 1 && !view.is_boss {
            for hit in 0..monster.kind.hits {
                let across = (f32::from(hit) - f32::from(monster.kind.hits - 1) / 2.0) * 26.0;
                let picture =
                    if hit < view.hits_left { "comic-ui/heart" } else { "comic-ui/heart-lost" };
                easel.put(picture, feet + Vec2::new(across, 18.0), 0.52, 0.0, Color::WHITE);
            }
        }
    }
}

/// Those that have risen, or else the warnings of those that have not.
pub fn tentacles(frame: Frame, easel: &mut Easel, have_risen: bool) {
    const PICTURE: &str = "cthulhu/tentacle";
    for tentacle in frame.play.game().tentacles().filter(|it| it.has_risen == have_risen) {
        let (foot, time) = (tentacle.position * TILE, frame.clock(tentacle.id) * 4.0);
        let full = 1.08 * tentacle.size.y * TILE / easel.size_of(PICTURE).y;
        let (height, opacity) = match tentacle.has_risen {
            true => {
                (smooth(tentacle.progress / 0.15) - 0.7 * between(tentacle.progress, 0.8, 1.0), 1.0)
            }
            // A ghost of it shows just what will be hit.
            false => (1.0, 0.25 + 0.2 * tentacle.progress),
        };
        let act = Act { squash: Vec2::new(1.0, full * height), opacity, ..Act::default() };
        if !tentacle.has_risen {
            let mut column = column(tentacle);
            let danger = easel.art.colour("coral");
            easel.stretch("plain/white", column, column, faded(danger, 0.3));
            let filled = column.cut_bottom(column.size().y * tentacle.progress);
            easel.stretch("plain/white", filled, filled, faded(danger, 0.5));
        }
        easel.puppet(Puppet { act, time, ..Puppet::new(PICTURE, foot) });
        if !tentacle.has_risen {
            easel.puppet(Puppet {
                scale: 0.8 + 0.5 * tentacle.progress,
                time,
                ..Puppet::new(OMEN, foot)
            });
        }
    }
}

/// The rim of each warning, which is drawn over the crowd that would hide the rest of it.
pub fn warnings(frame: Frame, easel: &mut Easel) {
    for tentacle in frame.play.game().tentacles().filter(|it| !it.has_risen) {
        let column = column(tentacle);
        let corners = column.corners();
        for (colour, width) in [("ink", 5.5), ("coral", 3.0)] {
            for side in
                [[corners[0], corners[3]], [corners[0], corners[1]], [corners[1], corners[2]]]
            {
                let line = Rect { min: side[0], max: side[1] }.grown(width);
                easel.stretch("plain/white", line, line, easel.art.colour(colour));
            }
        }
        let top = Vec2::new(column.centre().x, column.min.y);
        easel.put("pow/alert", top, 1.0 + 0.4 * tentacle.progress, 0.0, Color::WHITE);
    }
}

/// The box in which a tentacle hurts.
fn column(tentacle: TentacleView) -> Rect {
    let middle = tentacle.position - Vec2::new(0.0, tentacle.size.y / 2.0);
    Rect::from_centre(middle * TILE, tentacle.size * TILE)
}

/// The flight along the aim, or more faintly along the one that a click would take.
pub fn preview(frame: Frame, easel: &mut Easel, hover: Option<Aim>) {
    let (game, hero) = (frame.play.game(), frame.play.game().hero());
    let Some(preview) = hero.aim.or(hover).and_then(|aim| game.preview_of(aim)) else { return };
    let tint = faded(Color::WHITE, if hero.aim.is_some() { 1.0 } else { 0.6 });
    let shift =
        preview.drift * TILE + frame.place(Mover::Hero, hero.position) - hero.position * TILE;
    let Some((&end, path)) = preview.points.split_last() else { return };
    for &point in path.iter().step_by(DOT_EVERY).skip(2) {
        easel.put("pow/dot", point * TILE + shift, 1.1, 0.0, tint);
    }
    let (mark, scale, tint) = match preview.impact {
        Impact::Feed(_) => ("pow/feed", 1.15, Color::WHITE),
        Impact::Wound(_) | Impact::Kill(_) => ("pow/knockout", 1.45, Color::WHITE),
        Impact::Wall | Impact::Ooze | Impact::Bounce(_) => ("pow/impact", 1.15, tint),
    };
    easel.put(mark, end * TILE + shift, scale, 0.0, tint);
}
