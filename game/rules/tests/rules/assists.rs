//! The easier input timings.

use crate::levels::tuning;
use rules::profile::InputTiming::{HoldAssist, Relaxed, Standard};

#[test]
fn assists_take_four_fifths_or_three_quarters_rounded_up_even_below_the_floor() {
    for (taps, relaxed, held) in [(4, 4, 3), (7, 6, 6), (10, 8, 8), (18, 15, 14)] {
        let asked =
            [Standard, Relaxed, HoldAssist].map(|timing| tuning().assisted_taps(taps, timing));
        assert_eq!(asked, [taps, relaxed, held]);
    }
}
