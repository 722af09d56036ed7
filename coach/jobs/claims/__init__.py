"""From the bullets of a résumé to the code behind them. The résumé itself is stored nowhere."""
