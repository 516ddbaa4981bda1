"""Class lists in; results and paper games out."""
