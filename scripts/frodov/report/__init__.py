"""Tables, figures and the HTML page for a result folder."""
