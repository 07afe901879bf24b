//! Lists and texts that the wrapper provides room for.

use proc_macro2::TokenStream;
use quote::quote;

use super::value::default;
use super::{Fate, Piece, count_of};
use crate::emit::body::call;
use crate::emit::functions::{Subject, error_type};
use crate::emit::source::number;
use crate::plan::{Buffer, Buffers, CompanionArgument, Size, Start};

pub(super) fn pieces(subject: Subject<'_>, buffers: &Buffers) -> Vec<Piece> {
    let (scope, error) = (subject.scope, subject.error());
    let fate = || count_of(subject, buffers.members.iter().map(|buffer| buffer.param));
    let members = (buffers.members.iter()).map(|buffer| member(subject, buffers, buffer));
    let capacities = buffers.capacities.iter().map(|capacity| {
        let (name, ty) = (subject.variable(capacity.param), scope.ty(&capacity.ty));
        let room = quote!(room.capacity::<#ty, #error>()?);
        if capacity.by_pointer {
            Piece::written(subject, capacity.param, fate(), &room)
        } else {
            Piece {
                local: quote!(let #name = #room;),
                ..Piece::new(capacity.param, fate(), quote!(#name))
            }
        }
    });
    let count = (buffers.separate_count())
        .map(|count| Piece::written(subject, count.param, fate(), &default(scope, &count.ty)));
    members.chain(capacities).chain(count).collect()
}

fn member(subject: Subject<'_>, buffers: &Buffers, buffer: &Buffer) -> Piece {
    let (name, error) = (subject.variable(buffer.param), subject.error());
    let element = subject.scope.ty(&buffer.element);
    let output = if buffer.is_text {
        quote!(call::into_text(&#name))
    } else {
        quote!(#name)
    };
    let argument = match buffers.size {
        Size::Grown(_) => quote!(call::pointer(#name.as_mut_slice())),
        // Even an empty result needs somewhere to go.
        Size::Companion { .. } | Size::Fixed(_) => quote!(#name.as_mut_ptr().cast()),
    };
    let filled = buffers.filled.iter().filter(|_| !buffer.is_text);
    let count = filled.map(|count| subject.variable(count.param));
    Piece {
        local: quote!(let mut #name = room.buffer::<#element, #error>()?;),
        trim: quote!(#(#name.truncate(call::Integer::elements(#count));)*),
        needs_success: true,
        ..Piece::new(buffer.param, Fate::Returned(output), argument)
    }
    .assuming(match buffers.size {
        Size::Grown(_) => "a buffer that C only writes, up to the capacity that it is given, in a call that can be repeated",
        Size::Companion { .. } => "a buffer that C only writes, up to the size that another function gives",
        Size::Fixed(_) => "a buffer that C only writes, up to a fixed size",
    })
}

/// Declares `room`, which knows how many elements to offer.
pub(in crate::emit) fn room(
    subject: Subject<'_>,
    buffers: &Buffers,
    pieces: &[Piece],
) -> TokenStream {
    match &buffers.size {
        Size::Grown(Start::Guess(guess)) => {
            let guess = number(*guess);
            quote!(let mut room = call::Room::new(#guess);)
        }
        Size::Grown(Start::Ask) => quote!(let mut room = call::Room::new(0);),
        Size::Grown(Start::AskExactly) => quote!(let mut room = call::Room::exact();),
        Size::Fixed(length) => quote!(let room = call::Room::new(#length);),
        Size::Companion {
            function,
            arguments,
        } => {
            let (companion, error) = (&subject.api[*function], subject.error());
            let arguments = arguments.iter().map(|argument| match argument {
                CompanionArgument::Param(param) => pieces[param.0].argument.clone(),
                CompanionArgument::Size => quote!(&raw mut filled),
            });
            let fallible = companion
                .wrapper
                .as_ref()
                .filter(|its| its.error().is_some());
            let its_error = error_type(fallible.unwrap_or(subject.wrapper));
            let call = call(
                subject.api,
                true,
                companion,
                Some(&its_error),
                &Vec::from_iter(arguments),
            );
            quote! {
                let mut filled = 0;
                #call
                call::companion::<_, #error>(returned)?;
                let room = call::Room::new(filled);
            }
        }
    }
}

/// Repeats `attempt` with more room until the result fits, and then runs `finish`.
pub(in crate::emit) fn until_it_fits(
    subject: Subject<'_>,
    buffers: &Buffers,
    attempt: &TokenStream,
    finish: &TokenStream,
) -> TokenStream {
    let first = subject.variable(buffers.members[0].param);
    let filled = match buffers
        .filled
        .as_ref()
        .map(|count| subject.variable(count.param))
    {
        Some(count) => quote!(call::Integer::elements(#count)),
        None => quote!(call::text_length(&#first)),
    };
    let lists = buffers.members.iter().filter(|buffer| !buffer.is_text);
    let lists = lists.map(|buffer| subject.variable(buffer.param));
    quote! {
        loop {
            #attempt
            let filled = #filled;
            if room.sufficed(call::check(returned, ()), filled)? {
                #(#lists.truncate(filled);)*
                #finish
            }
        }
    }
}
