use super::Effect;

/// In semitones. There are seven, so that they never fall into step with a pair or a bar.
const STRAYS: [f64; 7] = [0.0, 0.6, -0.4, 0.9, -0.8, 0.3, -0.2];
/// Each tug of a struggle is this many semitones above the last, up to an octave.
const TUG_STEP: f64 = 0.7;

/// Keeps a frequent effect from sounding the same twice running. It draws no random numbers.
#[derive(Default)]
pub(super) struct Variation {
    plays: usize,
    tugs: f64,
}

impl Variation {
    /// The speed at which to play an effect now: 1 is as it was baked.
    pub fn pitch(&mut self, effect: Effect) -> f64 {
        let semitones = match effect {
            Effect::StruggleStart | Effect::Netted => {
                self.tugs = 0.0;
                0.0
            }
            Effect::Tug => {
                self.tugs += 1.0;
                (TUG_STEP * (self.tugs - 1.0)).min(12.0)
            }
            _ if effect.is_frequent() => {
                self.plays = (self.plays + 1) % STRAYS.len();
                STRAYS[self.plays]
            }
            _ => 0.0,
        };
        (semitones / 12.0).exp2()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hops_stray_tugs_climb_and_tunes_stay_in_tune() {
        let mut variation = Variation::default();
        let mut play = |effect, times| Vec::from_iter((0..times).map(|_| variation.pitch(effect)));
        let hops = play(Effect::Hop, 20);
        assert!(hops.windows(2).all(|pair| pair[0] != pair[1] && (pair[0] - 1.0).abs() < 0.06));
        let tugs = play(Effect::Tug, 18);
        assert!(tugs.is_sorted_by(|a, b| a < b) && tugs[17] <= 2.0);
        assert_eq!(play(Effect::StruggleStart, 1), play(Effect::Tug, 1));
        assert_eq!(play(Effect::Nail3, 2), [1.0; 2]);
    }
}
