//! Fixed limits, set above what real games bring. Input past one is refused with [`ErrorKind::Limit`](crate::ErrorKind).

/// Entities in one world.
pub const ENTITIES: usize = 10_000_000;
/// Feeling dimensions in one world, the standard ones included.
pub const DIMENSIONS: usize = 32;
/// Entries in each table of content, such as relation kinds or actions.
pub const TABLE_ENTRIES: usize = 30_000;
/// Bytes in one file of content.
pub const CONTENT_BYTES: usize = 16 << 20;
/// Bytes in one command or condition.
pub const LINE_BYTES: usize = 1 << 20;
/// Bytes in one id, name or piece of text.
pub const TEXT_BYTES: usize = 4096;
/// Words and signs in one condition.
pub const CONDITION_TOKENS: usize = 600;
/// Brackets within brackets in one condition.
pub const NESTING: usize = 32;
/// Roles and variables in one condition or rule, `me` included and `other` not.
pub const VARIABLES: usize = 16;
/// Roles of one event or action.
pub const ROLES: usize = 12;
/// Versions of one event.
pub const VERSIONS: usize = 4096;
/// Candidates that one query may look at.
pub const QUERY_WORK: u64 = 20_000_000;
/// Candidates that one condition in content may look at, each time it is checked.
pub const RULE_WORK: u64 = 1_000_000;
/// Candidates that a norm's `when` may look at, for each deed that it judges.
pub(crate) const NORM_WORK: u64 = 10_000;
/// Rows that one query may return.
pub const QUERY_ROWS: usize = 500_000;
/// Rules in a chain, each set off by the last.
pub const CASCADE_DEPTH: u32 = 32;
/// Rules that one call may set off by way of other rules.
pub const CASCADE_RULES: u32 = 20_000;
/// Steps of work that the rules of one call may cost, beside 1,000 for each entity, before no rule sets off another. At
/// ten times as many, no rule runs at all. Each witness of a rule's event counts as 50 steps, and each earlier
/// deed that it then feels anew as 100.
pub(crate) const CASCADE_WORK: u64 = 5_000_000;
/// Times that one call may wake one waiting plan.
pub(crate) const WAKINGS: u32 = 4;
/// Groups that one entity is counted in, those around its own groups included.
pub const GROUPS: usize = 64;
/// Game years, before or after the start.
pub const YEARS: i64 = 100_000;
/// Changes that wait to be drained. The oldest are dropped, and a warning says so.
pub const CHANGES: usize = 1 << 20;
