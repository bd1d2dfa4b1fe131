use crate::city::CityAction;

/// What a control does. It is also the control's identity from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    PlayAgain,
    Quit,
    City(CityAction),
}

impl Action {
    /// Whether using the control would stop the game being played.
    pub fn leaves_the_game(self) -> bool {
        matches!(
            self,
            Self::PlayAgain
                | Self::Quit
                | Self::City(
                    CityAction::DigestAndEnd | CityAction::EndAnyway | CityAction::EndGame
                )
        )
    }
}

impl From<CityAction> for Action {
    fn from(action: CityAction) -> Self {
        Self::City(action)
    }
}
