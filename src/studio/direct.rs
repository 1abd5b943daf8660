//! The studio without its server, for a program that holds the library, as a browser can.

use serde_json::Value;

use super::handle::handle;
use super::refusal::{Answer, Refusal};
use super::request::{Context, Reply};
use super::task::Task;
use super::watch::Watch;
use crate::Language;
use crate::messages::Message;

/// Answers a JSON object that names a quick `request` or a long `task`, on the calling thread.
///
/// # Errors
/// The sentence that says why it is refused.
pub fn answer(json: &[u8], language: Language) -> Result<Vec<u8>, String> {
    let context = Context { language, fonts: &[] };
    match reply_to(json, &context) {
        Ok(reply) => Ok(reply.body),
        Err(refusal) => Err(refusal.word(language)),
    }
}

fn reply_to(json: &[u8], context: &Context) -> Answer<Reply> {
    let unreadable = |error| Refusal::unfit(Message::verbatim(error));
    let object: Value = serde_json::from_slice(json).map_err(unreadable)?;
    if object.get("task").is_some() {
        let task: Task = serde_json::from_value(object).map_err(unreadable)?;
        Reply::json(task.run(context, &Watch::default())?)
    } else {
        handle(&serde_json::from_value(object).map_err(unreadable)?, context)
    }
}
