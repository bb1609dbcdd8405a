/// Gives a type the `&self` methods of one of its fields, so that each rule is written once.
macro_rules! forward {
    ($field:ident: $inner:ident; $(
        $([$constant:tt])? fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;
    )*) => {$(
        #[doc = concat!("As [`", stringify!($inner), "::", stringify!($name), "`].")]
        pub $($constant)? fn $name(&self, $($argument: $type),*) -> $result {
            self.$field.$name($($argument),*)
        }
    )*};
}

pub(crate) use forward;
