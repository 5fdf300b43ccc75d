name="Verdania"
