//! A piece of furniture that has just been made, with its name or its chain, and its sum.

use crate::loosejaw::effects::{Effects, GATHER_SECONDS, SHOW_SECONDS};
use crate::loosejaw::words::Words;
use crate::loosejaw::{LoosejawPlay, bench};
use crate::shell::kit::{Cut, Screen, Text};
use crate::stage::motion::{arc, smooth};
use rules::loosejaw::Furniture;
use rules::{Game, Rect, Vec2};

pub fn lay_out(play: &LoosejawPlay, screen: &mut Screen, words: &Words) {
    let Some(unveiling) = play.effects.unveiling.as_ref().filter(|it| it.age >= GATHER_SECONDS)
    else {
        return;
    };
    let (made, age) = (&unveiling.furniture, unveiling.age - GATHER_SECONDS);
    let grandeur = made.chain.min(6) as f32;
    let pop = if screen.comfort.reduce_motion {
        1.0
    } else {
        (0.6 + 0.4 * smooth(age / 0.14) + 0.16 * arc(age / 0.34))
            * smooth((SHOW_SECONDS - age) / 0.16)
    };
    let at = bench::origin(screen.viewport) + Effects::plinth(&play.bench);
    let square = |side: f32| Rect::from_centre(at, Vec2::splat(side * pop));
    screen.tilted_picture(
        "wood-fx/rays",
        square(230.0 + 22.0 * grandeur),
        0.6 * play.idle_seconds(),
        0.9,
    );

    let middle = at + Vec2::new(345.0, -8.0);
    screen.picture("wood-fx/ribbon", Rect::from_centre(middle, Vec2::new(520.0, 110.0) * pop));
    super::furniture(screen, made, square(176.0).moved(0.0, -10.0), 1.0);
    if pop > 0.9 {
        let size = 32.0 + 2.0 * grandeur;
        screen.text(
            &words.cheer(made),
            Rect::from_centre(middle, Vec2::new(380.0, 64.0)).moved(0.0, -8.0),
            Text { size, ..Text::TITLE.in_colour("cream-light") },
        );
        screen.toast(
            &sum(made, play.game().level().tuning.score.upholstery_multiplier),
            Rect::from_centre(middle + Vec2::new(0.0, 62.0), Vec2::new(480.0, 64.0)),
        );
    }
}

/// Such as "7.7 × 3 × 2 = 46.2".
fn sum(made: &Furniture, for_upholstery: impl ToString) -> String {
    let mut factors = vec![made.base.to_string()];
    factors.extend(made.upholstered.then(|| for_upholstery.to_string()));
    factors.extend((made.chain > 1).then(|| made.chain_multiplier().to_string()));
    match factors.len() {
        1 => format!("+{}", made.points),
        _ => format!("{} = {}", factors.join(" × "), made.points),
    }
}
