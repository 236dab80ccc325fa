# Doxygen's filter for a header. The group of its layer takes the place of the one namespace, which would only put
# raywick:: before every name on the site. Line numbers stay as they are.
layer=$(basename "$(dirname "$1")")
sed -zE -e "s|(///[^\n]*)?\nnamespace raywick \{|\n/** @addtogroup $layer */ /** @{ */|g" \
  -e 's|\n\}  // namespace raywick|\n/** @} */|g' -e 's|::raywick::|::|g' "$1"
