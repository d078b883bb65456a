"""From field notes to deliverables: stems, stand tables, and the accuracy of a map."""
