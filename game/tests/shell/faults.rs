//! Faults that other games have shipped with. `docs/testing.md` names the tests of the rest.

use crate::player::{FADE, Player, files};
use game::input::{Input, Key};
use game::shell::Opening;
use game::stage::Art;
use rules::Seed;
use saves::Store;

#[test]
fn a_hero_who_has_fallen_can_still_pause_and_is_then_safe_at_his_checkpoint() {
    let mut player = Player::at_title(Store::in_memory());
    player.app.open(&Opening::of("scenes/arenas/low_tide.rgs", Seed(1))).unwrap();
    player.wait(FADE);
    player.send([Input::KeyDown(Key::D)]);
    for waited in 0.. {
        assert!(waited < 120 * 60, "he never fell");
        match waited % 60 {
            0 => player.press(Key::Space),
            _ => player.wait(1),
        }
        if player.arena().hero().hearts == 0 {
            break;
        }
    }
    player.send([Input::KeyUp(Key::D)]);
    player.go("Pause");
    player.find("Save and leave");
    player.go("Resume");
    player.wait(30 * 60);
    assert_eq!((player.events("respawn").len(), player.arena().hero().hearts), (1, 3));
}

#[test]
fn a_save_that_cannot_be_written_is_shown_to_the_player() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::at_title(Store::open(file.path().join("saves")));
    player.app.open(&Opening::of(Opening::CITY, Seed(1))).unwrap();
    player.tap_twice("Street Donut", 4);
    player.wait(60);
    player.send([Input::Suspend, Input::Resume]);
    assert_eq!(player.events("swallow").len(), 1);
    player.go("A problem with saving");
    player.find("Stop reminding me");
}

/// The middle of a picture in grey, on a coarse grid, with its mean and its contrast taken out.
fn pattern(art: &Art, name: &str) -> Vec<f32> {
    const GRID: u32 = 16;
    let picture = art.picture(name).unwrap();
    let texture = Art::texture(&files(), &art.atlas(picture.atlas).name).unwrap();
    let (texture, stride) = (texture.data_ref(), art.atlas(picture.atlas).width);
    let (left, top, width, height) = picture.views[0].parts[0].pixels;
    let (across, down) = (width * 6 / 10 / GRID, height * 6 / 10 / GRID);
    let grey = |x: u32, y: u32| {
        let pixel = &texture.data()[4 * ((top + y) * stride + left + x) as usize..];
        0.3 * f32::from(pixel[0]) + 0.59 * f32::from(pixel[1]) + 0.11 * f32::from(pixel[2])
    };
    let square = |at: u32| -> f32 {
        let (x, y) = (width / 5 + at % GRID * across, height / 5 + at / GRID * down);
        (0..across * down).map(|pixel| grey(x + pixel % across, y + pixel / across)).sum()
    };
    let squares: Vec<f32> = (0..GRID * GRID).map(square).collect();
    let mean = squares.iter().sum::<f32>() / squares.len() as f32;
    let contrast = squares.iter().map(|square| (square - mean).powi(2)).sum::<f32>().sqrt();
    squares.iter().map(|square| (square - mean) / contrast).collect()
}

#[test]
fn no_two_woods_are_the_same_drawing_in_another_colour() {
    let art = Art::load(&files()).unwrap();
    let planks = art.names().filter(|name| name.starts_with("plank/") && name.ends_with("-1"));
    let patterns: Vec<_> = planks.map(|name| (name, pattern(&art, name))).collect();
    assert!(patterns.len() >= 4);
    for (index, (name, own)) in patterns.iter().enumerate() {
        for (other, theirs) in &patterns[..index] {
            let likeness: f32 = own.iter().zip(theirs).map(|(a, b)| a * b).sum();
            assert!(likeness.abs() < 0.7, "{name} and {other} are {likeness} alike in grey");
        }
    }
}
