//! The touch controls, and the glove that shows how to use them.

use crate::hero::HeroPlay;
use crate::hero::controls::{Device, Grip, Thumbs};
use crate::shell::kit::Screen;
use crate::stage::faded;
use crate::stage::motion::smooth;
use fyrox::core::color::Color;
use rules::Vec2;
use rules::hero::Hint;

/// At rest they let the arena show through.
const RESTING: f32 = 0.75;

pub fn lay_out(play: &HeroPlay, screen: &mut Screen) {
    if play.controls.device != Device::Touch {
        return;
    }
    let thumbs = Thumbs::new(screen.viewport, screen.comfort);
    let mut easel = screen.easel();
    let mut put = |picture, at, scale, opacity| {
        easel.put(picture, at, scale, 0.0, faded(Color::WHITE, opacity))
    };
    for (picture, grip, area, side) in [
        ("comic-ui/jump", Grip::Jump, thumbs.jump, 140.0),
        ("comic-ui/swap", Grip::Swap, thumbs.swap, 96.0),
    ] {
        let (scale, opacity) =
            if play.controls.grips().any(|it| it == grip) { (0.9, 1.0) } else { (1.0, RESTING) };
        put(picture, area.centre(), scale * area.size().x / side, opacity);
    }
    let mut stick = (thumbs.stick, thumbs.stick, 0.75 * RESTING);
    for grip in play.controls.grips() {
        match grip {
            Grip::Stick { middle, at } => stick = (middle, at, 0.85),
            Grip::Aim { from, at, .. } => {
                put("comic-ui/aim-base", from, 1.0, RESTING);
                put("comic-ui/stick-knob", from.towards(at, 60.0), 0.6, 0.85);
            }
            _ => {}
        }
    }
    put("comic-ui/stick-base", stick.0, 1.0, stick.2);
    put("comic-ui/stick-knob", stick.1, 1.0, stick.2);

    let stroke = if play.comfort.reduce_motion {
        1.0
    } else {
        smooth((play.seconds / 1.4).fract() * 1.6 - 0.2)
    };
    let glove = match play.game().hint().filter(|_| play.controls.grips().next().is_none()) {
        Some(Hint::Run) => thumbs.stick + Vec2::new(70.0 * stroke, 0.0),
        Some(Hint::Jump) => thumbs.jump.centre() - Vec2::new(0.0, 14.0 * stroke),
        Some(Hint::Swap) => thumbs.swap.centre() - Vec2::new(0.0, 14.0 * stroke),
        Some(Hint::Throw | Hint::HitWhileEating) => {
            put("comic-ui/aim-base", thumbs.aim, 1.0, RESTING);
            thumbs.aim + Vec2::new(110.0 * f32::from(play.game().hero().facing), -50.0) * stroke
        }
        Some(Hint::DropIn | Hint::Door) | None => return,
    };
    put("comic-ui/finger", glove, 1.0, 1.0);
}
