use crate::cli::Common;
use crate::failure::Failure;
use crate::output;
use game::assets::BadInput;

pub fn profiles(common: &Common) -> Result<(), Failure> {
    let store = common.players_store()?;
    output::print(
        serde_json::to_string(&store.report()).map_err(|error| BadInput::new("save.ron", error))?,
    );
    Ok(())
}
