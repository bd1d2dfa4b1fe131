//! The mixer, rendered with no device.

use crate::player::{Player, files};
use fyrox_sound::engine::{SoundEngine, State};
use game::audio::{Ambience, Effect, Mixer, Music, Soundscape};
use rand::seq::IteratorRandom;
use rules::profile::Volumes;
use rules::{Seed, Stream};
use std::sync::Arc;
use strum::IntoEnumIterator;

const DAY: Soundscape = Soundscape { music: Music::Day, ambience: Some(Ambience::Day) };
const RATE: usize = 44_100;

fn volumes(master: f32, music: f32, effects: f32) -> Volumes {
    Volumes { master, music, effects }
}

fn block(engine: &SoundEngine) -> impl Iterator<Item = f32> + use<> {
    let mut frames = vec![(0.0, 0.0); State::render_buffer_len()];
    engine.state().render(&mut frames);
    frames.into_iter().flat_map(<[f32; 2]>::from)
}

/// Samples, left and right in turn. `effects` gives those that start before each block.
fn render(
    soundscape: Soundscape,
    volumes: Volumes,
    seconds: usize,
    mut effects: impl FnMut(usize) -> Vec<Effect>,
) -> Vec<f32> {
    let engine = SoundEngine::without_device();
    let mut mixer = Mixer::new(Arc::new(files()), engine.clone()).unwrap();
    mixer.tick(soundscape, &[], volumes);
    while mixer.is_changing() {
        std::thread::sleep(std::time::Duration::from_millis(1));
        mixer.tick(soundscape, &[], volumes);
    }
    let blocks = (0..seconds * RATE / State::render_buffer_len()).flat_map(|index| {
        mixer.tick(soundscape, &effects(index), volumes);
        block(&engine)
    });
    blocks.collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn each_slider_scales_its_own_bus_only_and_zero_mutes() {
    let mix = |volumes| {
        render(DAY, volumes, 3, |block| {
            (block % 12 == 0).then_some(Effect::Swallow).into_iter().collect()
        })
    };
    let (music, effects) = (mix(volumes(1.0, 1.0, 0.0)), mix(volumes(1.0, 0.0, 1.0)));
    assert!(peak(&music) > 0.05 && peak(&effects) > 0.05);
    assert_eq!(
        music,
        render(DAY, volumes(1.0, 1.0, 1.0), 3, |_| Vec::new()),
        "no effect is on the music's bus"
    );
    assert_eq!(
        peak(&render(DAY, volumes(1.0, 0.0, 1.0), 3, |_| Vec::new())),
        0.0,
        "no music is on the effects' bus"
    );
    for (master, music_level, effects_level) in
        [(1.0, 0.45, 1.0), (1.0, 1.0, 0.3), (0.5, 1.0, 1.0), (0.0, 1.0, 1.0)]
    {
        let expected = music
            .iter()
            .zip(&effects)
            .map(|(music, effect)| master * (music_level * music + effects_level * effect));
        let errors: Vec<f32> = mix(volumes(master, music_level, effects_level))
            .iter()
            .zip(expected)
            .map(|(a, b)| a - b)
            .collect();
        assert!(
            peak(&errors) < 1e-5,
            "master {master}, music {music_level}, effects {effects_level}"
        );
    }
}

#[test]
fn nothing_clips_with_every_slider_up_and_effects_piled_on() {
    let mut random = Seed(1).stream(Stream::Decoration);
    for music in Music::iter() {
        let soundscape = Soundscape { music, ambience: Some(Ambience::Night) };
        // Four of one effect at once add up exactly, which is the worst that can happen.
        let pile = |block: usize| match block % 6 {
            0 => vec![Effect::iter().choose(&mut random).unwrap(); 4],
            3 => Effect::iter().choose_multiple(&mut random, 2),
            _ => Vec::new(),
        };
        let loudest = peak(&render(soundscape, volumes(1.0, 1.0, 1.0), 30, pile));
        assert!((0.4..1.0).contains(&loudest), "{music:?} peaks at {loudest}");
    }
}

#[test]
fn a_track_comes_round_again_with_no_gap() {
    const MENU_SECONDS: usize = 48;
    let samples = render(
        Soundscape { music: Music::Menu, ambience: None },
        volumes(1.0, 1.0, 0.0),
        MENU_SECONDS + 3,
        |_| Vec::new(),
    );
    let (first, second) = (&samples[..4 * RATE], &samples[2 * MENU_SECONDS * RATE..][..4 * RATE]);
    let errors: Vec<f32> = first.iter().zip(second).map(|(a, b)| a - b).skip(2).collect();
    assert!(
        peak(first) > 0.05 && peak(&errors) < 1e-4,
        "the second time round differs by {}",
        peak(&errors)
    );
}

#[test]
fn a_swallow_is_heard_and_sound_comes_back_after_a_suspend() {
    use game::input::Input;
    let (mut player, engine) = (Player::in_city(&[]), SoundEngine::without_device());
    player.app.sound_through(engine.clone()).unwrap();
    let id = player.app.keeper().ensure_player();
    player.app.keeper().change(rules::profile::Change::SetVolume(
        id,
        rules::profile::Bus::Music,
        0.0,
    ));
    let heard = || peak(&block(&engine).collect::<Vec<_>>());
    player.wait(1);
    assert_eq!(heard(), 0.0);
    player.tap_twice("Street Donut", 4);
    assert!(heard() > 0.01);
    player.send([Input::Suspend]);
    assert_eq!(heard(), 0.0);
    player.send([Input::Resume]);
    assert!(heard() > 0.01);
}
