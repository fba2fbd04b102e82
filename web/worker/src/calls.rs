//! Which function of the core answers each [`Call`].

use irlab::{Call, Session};
use irlab_web_model::messages::{decode, encode};

pub fn answer(session: &mut Session, name: &str, request: &[u8]) -> Vec<u8> {
    let call = Incoming { name, request };
    call.serve(|request| session.evaluate(request))
        .or_else(|| call.serve(irlab::read_lesson))
        .or_else(|| call.serve(irlab::sheet_among_rules))
        .or_else(|| call.serve(irlab::judge))
        .or_else(|| call.serve(|request| session.extract(request)))
        .or_else(|| call.serve(|request| session.read_pass_log(request)))
        .expect("the page makes only these calls")
}

struct Incoming<'a> {
    name: &'a str,
    request: &'a [u8],
}

impl Incoming<'_> {
    fn serve<C: Call>(&self, function: impl FnOnce(&C) -> C::Reply) -> Option<Vec<u8>> {
        (self.name == C::NAME).then(|| encode(&function(&decode(self.request))))
    }
}
