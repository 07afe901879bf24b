//! Takes the pages' text out of a model, for a crate that may not carry it.

use crate::model::{Markdown, Model};

pub(super) fn strip(mut model: Model) -> Model {
    for function in &mut model.functions {
        function.docs.strip_prose();
        function
            .params
            .iter_mut()
            .for_each(|param| param.text = Markdown::default());
        function
            .errors
            .iter_mut()
            .for_each(|entry| entry.condition = Markdown::default());
    }
    for item in &mut model.enums {
        item.docs.strip_prose();
        item.variants
            .iter_mut()
            .for_each(|variant| variant.docs.strip_prose());
    }
    for record in &mut model.records {
        record.docs.strip_prose();
        record
            .fields
            .iter_mut()
            .for_each(|field| field.docs.strip_prose());
    }
    model
        .groups
        .iter_mut()
        .for_each(|group| group.docs.strip_prose());
    model
        .typedefs
        .iter_mut()
        .for_each(|typedef| typedef.docs.strip_prose());
    model
        .macros
        .iter_mut()
        .for_each(|item| item.docs.strip_prose());
    model
}
