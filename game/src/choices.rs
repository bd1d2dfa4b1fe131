//! Declares lists that a designer picks from in the Inspector. A scene stores a choice by its place
//! in its list, so a new one goes at the end.

macro_rules! choices {
    ($($(#[$about:meta])* $list:ident = $id:literal $(as $rule:path)? {
        $first:ident $(, $choice:ident)* $(,)?
    })*) => {
        pub(crate) fn register_choices(editors: &fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer) {
            $(editors.register_inheritable_enum::<$list, _>();)*
        }

        $(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Visit, TypeUuidProvider)]
        #[derive(AsRefStr, EnumString, VariantNames)]
        #[type_uuid(id = $id)]
        pub enum $list {
            #[default]
            $first,
            $($choice,)*
        }

        choices!(@into $list $($rule)? { $first $($choice)* });
        )*
    };
    (@into $list:ident { $($choice:ident)* }) => {};
    (@into $list:ident $rule:path { $($choice:ident)* }) => {
        impl From<$list> for $rule {
            fn from(choice: $list) -> Self {
                match choice {
                    $($list::$choice => Self::$choice,)*
                }
            }
        }
    };
}

pub(crate) use choices;
