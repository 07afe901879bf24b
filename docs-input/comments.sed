# What Doxygen reads a header through.

# Drops the summaries meant for man pages.
/___MANBRIEF___/{
:more
/___ENDMANBRIEF___/!{
N
b more
}
d
}

# nvml.h documents a few items between its groups, where they would be on no page. A group around
# the others takes them in.
1,/@defgroup/s|^/\*\* @defgroup|/** @addtogroup nvmlOther Other\
@{ */\
&|
