//! The flags that change how a level starts.

use clap::{Args, value_parser};
use rules::city::Tier;
use rules::profile::{Award, Power};
use rules::{Here, Setup, TICKS_PER_SECOND, Tick, Vec2};

/// No level reaches this far from its origin, in game units.
const FARTHEST: f32 = 1_000_000.0;

#[derive(Args)]
pub struct StartArgs {
    /// Start at this point of the scene, in game units
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    at: Option<Vec2>,
    /// Start the frog at this size: small, growing, large or enormous
    #[arg(long, value_parser = tier)]
    tier: Option<Tier>,
    /// Start at this share of the day since midnight, from 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = clock)]
    clock: Option<f32>,
    /// Start with a power, such as flight or long_tongue. It may be given more than once
    #[arg(long = "power", value_name = "POWER", value_parser = power)]
    powers: Vec<Power>,
    /// Let the expert play this long first, or until its work runs out, with no events printed
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(..=7200))]
    lead_in: Option<u64>,
}

impl StartArgs {
    pub fn are_given(&self) -> bool {
        !self.setup().is_of_scene() || self.lead_in.is_some()
    }

    pub fn skip_to(&self) -> Tick {
        Tick(self.lead_in.unwrap_or(0) * u64::from(TICKS_PER_SECOND))
    }

    pub fn setup(&self) -> Setup {
        let &Self { at, tier, clock, ref powers, .. } = self;
        let here = Here { at, tier, clock, powers: powers.clone().into() };
        if here == Here::default() { Setup::OfScene } else { Setup::Here(here) }
    }
}

fn point(text: &str) -> Result<Vec2, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|it: &f32| it.abs() <= FARTHEST);
    let point = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    point.ok_or("give two numbers, such as 120,-40")
}

fn tier(text: &str) -> Result<Tier, &'static str> {
    let is_named = |tier: &Tier| format!("{tier:?}").eq_ignore_ascii_case(text);
    Tier::ALL.into_iter().find(is_named).ok_or("give small, growing, large or enormous")
}

fn clock(text: &str) -> Result<f32, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("give a number from 0 to 1: 0.5 is noon")
}

fn power(text: &str) -> Result<Power, String> {
    Power::from_id(text).ok_or_else(|| {
        let ids: Vec<_> = Power::ALL.iter().map(|power| power.id()).collect();
        format!("give one of {}", ids.join(", "))
    })
}
