//! `asobi maze`, `arrows` and `mixed`.

#[derive(Debug, clap::Args)]
pub(crate) struct Maze {}

impl Maze {
    pub(crate) fn run(self, _common: &crate::common::Common) -> crate::failure::Outcome {
        Err(crate::failure::Failure::refused("this puzzle has no commands yet"))
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Arrows {}

impl Arrows {
    pub(crate) fn run(self, _common: &crate::common::Common) -> crate::failure::Outcome {
        Err(crate::failure::Failure::refused("this puzzle has no commands yet"))
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Mixed {}

impl Mixed {
    pub(crate) fn run(self, _common: &crate::common::Common) -> crate::failure::Outcome {
        Err(crate::failure::Failure::refused("this puzzle has no commands yet"))
    }
}
