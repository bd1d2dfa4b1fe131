//! What Loosejaw's buttons do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BenchAction {
    Advance,
    /// Takes the hammer, or puts it away.
    Hammer,
    AskToEnd,
    KeepOn,
    End,
}

impl BenchAction {
    /// Whether the game's answer is heard, in place of a button's click.
    pub fn has_its_own_sound(self) -> bool {
        matches!(self, Self::Advance | Self::Hammer)
    }
}
