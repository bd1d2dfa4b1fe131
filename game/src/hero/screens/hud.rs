//! Hearts, the tally, the caption, and pointers to what is out of sight.

use super::clock;
use crate::hero::HeroPlay;
use crate::hero::controls::Device;
use crate::hero::words::Words;
use crate::shell::kit::{Cut, Screen, Text};
use crate::shell::menus::GAP;
use rules::hero::{Hint, MonsterDoing, MonsterView};
use rules::{Game, Rect, Vec2};

/// The width of a pointer to something out of sight.
const BALLOON: f32 = 64.0;

pub fn lay_out(play: &HeroPlay, screen: &mut Screen, words: &Words) {
    pointers(play, screen);
    let (game, mut room) = (play.game(), screen.viewport.safe());
    let mut bar = room.cut_top(screen.button_height());
    let most = game.level().hero.hearts;
    let mut hearts = screen.cut_far(&mut bar, 24.0 + f32::from(most.min(5)) * 52.0);
    screen.panel("comic-ui/balloon", hearts);
    hearts = hearts.inset(12.0, 8.0);
    let width = hearts.size().x / f32::from(most.max(1));
    for heart in 0..most {
        screen.picture(
            if heart < game.hero().hearts { "comic-ui/heart" } else { "comic-ui/heart-lost" },
            hearts.cut_left(width),
        );
    }

    let alive = game.monsters().filter(|monster| monster.doing != MonsterDoing::Dead).count();
    let foes = match game.boss() {
        Some(boss) if boss.doing != MonsterDoing::Dead => {
            ("cthulhu/face", boss.hits_left.to_string(), 120.0)
        }
        // Helpers that he never summoned are beaten with him.
        Some(_) => ("cthulhu/face", 0.to_string(), 120.0),
        None => ("comic-ui/monster", alive.to_string(), 120.0),
    };
    let tally = game.tally();
    let figures = [
        foes,
        ("comic-ui/crowd", tally.sacrifices.to_string(), 136.0),
        ("comic-ui/clock", clock(tally.time), 164.0),
    ];
    for (icon, figure, width) in figures {
        screen.cut_far(&mut bar, GAP);
        let chip = screen.cut_far(&mut bar, screen.sized(width));
        screen.panel("comic-ui/balloon", chip);
        let mut chip = chip.inset(12.0, 8.0);
        screen.picture(icon, chip.cut_left(48.0));
        screen.text(&figure, chip, Text::BODY);
    }

    let hint = game.hint().filter(|_| !play.narrator.is_pressing());
    let line = hint.map(|hint| ("comic-ui/finger", advice(play, words, hint).to_owned()));
    if let Some((icon, line)) = line.or_else(|| play.narrator.line(game, &play.set().tip, words)) {
        let style = Text { size: 28.0, ..Text::BODY };
        let caption = play
            .caption
            .strip(screen.viewport)
            .middle(screen.text_width(&line, style) + 120.0, f32::MAX);
        screen.panel("comic-ui/caption", caption);
        let mut caption = caption.inset(18.0, 10.0).moved(-2.0, -3.0);
        screen.picture(icon, caption.cut_left(56.0));
        screen.text(&line, caption, style);
    }
}

fn advice<'a>(play: &HeroPlay, words: &'a Words, hint: Hint) -> &'a str {
    let (hints, device) = (&words.hints, play.controls.device as usize);
    let phrase = match hint {
        Hint::Run => &hints.run[device],
        Hint::Jump => &hints.jump[device],
        Hint::Throw => &hints.throw[device],
        Hint::Swap => &hints.swap[device],
        Hint::DropIn => &hints.drop_in,
        Hint::HitWhileEating => &hints.hit,
        Hint::Door => &hints.door,
    };
    phrase.text()
}

/// An arrow at the window's edge for each monster that is beyond it, or else for the open door.
fn pointers(play: &HeroPlay, screen: &mut Screen) {
    let game = play.game();
    let monsters = game.monsters().filter(MonsterView::is_present);
    let door = game.arena().door.iter().filter(|_| game.is_door_open());
    let things = monsters.map(|it| {
        let icon = match it {
            MonsterView { is_boss: true, .. } => "cthulhu/face",
            MonsterView { chant: Some(_), .. } => "pow/chant",
            _ => "comic-ui/monster",
        };
        (icon, it.position, it.size.y)
    });
    let things = things.chain(door.map(|it| ("icon/door", it.position, 2.0)));
    let mut rim = screen.viewport.safe().inset(62.0, 210.0);
    // They keep above the thumbs.
    rim.cut_bottom(if play.controls.device == Device::Touch { 190.0 } else { 0.0 });
    let mut shown: Vec<Vec2> = Vec::new();
    for (icon, feet, height) in things {
        let at = play.on_screen(feet - Vec2::new(0.0, height / 2.0), screen.viewport);
        if screen.viewport.whole().grown(0.25 * height * play.camera.scale()).contains(at) {
            continue;
        }
        let (near, toward) =
            (rim.nearest(at), (at - rim.nearest(at)).direction().unwrap_or_default());
        if shown.iter().any(|other| other.distance(near) < BALLOON) {
            continue;
        }
        shown.push(near);
        // Without its balloon, the face would pass for a monster.
        screen.panel("comic-ui/balloon", Rect::from_centre(near, Vec2::splat(BALLOON)));
        let arrow = Rect::from_centre(near + toward * 50.0, Vec2::splat(40.0));
        screen.tilted_picture("arena/arrow", arrow, toward.y.atan2(toward.x), 1.0);
        screen.picture(icon, Rect::from_centre(near, Vec2::splat(42.0)));
    }
}
