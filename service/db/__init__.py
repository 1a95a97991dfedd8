"""Tables, connections and the queries that read them."""
