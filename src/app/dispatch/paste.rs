//! What a pasted or dropped text is.

use super::Model;
use crate::{
    options::{Fields, Tour},
    puzzle::{Answers, Conventions, MAX_INPUT_BYTES, Reader, Reading, SizeHint},
};

pub enum Pasted {
    Link,
    Tour(Box<Tour>),
    /// One board, in each way that it can be understood.
    Position(Vec<Reading>),
    Boards(Answers),
}

impl Pasted {
    pub fn read(text: &str, model: &Model) -> Result<Self, String> {
        let line = text.trim();
        let is_address = (line.starts_with('?') || line.contains("://")) && !line.contains('\n');
        if text.len() > MAX_INPUT_BYTES {
            return Err("the text is over 1 MiB; `queens check` takes longer ones".into());
        } else if Tour::is_meant_by(text) {
            return text
                .parse()
                .map(|tour| Self::Tour(Box::new(tour)))
                .map_err(|fault| format!("the tour has a fault: {fault}"));
        } else if is_address
            && (line == "?" || line == model.site() || Fields::from_link(line).is_recognised())
        {
            return Ok(Self::Link);
        }
        let (hint, conventions) = (SizeHint::Otherwise(model.main().scene.size), Conventions::default());
        let reader = Reader { hint, scan: model.setup().scan(), conventions };
        match reader.readings(text, model.notation()) {
            Ok(readings) => Ok(Self::Position(readings)),
            Err(error) if error.has_several_boards() => {
                match Answers::read(text, None, &reader.conventions) {
                    Ok(answers) if answers.iter().len() > 0 => Ok(Self::Boards(answers)),
                    Ok(_) => Err(format!("line {}: a second board starts here", error.line().unwrap_or(1))),
                    Err(error) => Err(error.without_flags()),
                }
            }
            Err(_) if is_address => Err("that address is not a link to a board".into()),
            Err(error) => Err(error.without_flags()),
        }
    }
}
