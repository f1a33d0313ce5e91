//! What PROCTOR and the opponents can be asked to talk about during Ping.

/// The nodes of `talk/proctor-ping.md`. A stage may also have `ranked`, `ranked-won` and `ranked-lost`.
#[derive(Clone, Copy, strum::AsRefStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Start,
    Scored,
    Conceded,
    Motionless,
    Edge,
    Rally,
    Advert,
    Chatted,
    Locked,
    Trial,
    TrialOver,
}

/// The nodes that an opponent's talk must have. Each is from the opponent's side.
#[derive(Clone, Copy, strum::AsRefStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Reaction {
    Start,
    Lobby,
    Scored,
    Conceded,
    MatchPoint,
    Rally,
    Won,
    Lost,
    Parting,
    Anything,
}
